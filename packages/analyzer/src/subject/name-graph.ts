import { ts } from "ts-morph";
import { commonJsExport } from "../source/top-level.js";
import { type Declared } from "./declarations.js";
import { wordsOf } from "./reach.js";

/** The language, or a framework, calls these without naming them. */
const CALLED_UNNAMED =
  /^(toString|toJSON|valueOf|then|next|render|component[A-Z]\w+|on[A-Z]\w+|_(read|write|transform|flush|final|destroy))$/;
/** Only at the start of a line: elsewhere `/*` is as likely to be in a route or a glob. */
const COMMENT = /^[ \t]*(\/\*[^]*?\*\/|\/\/.*)/gm;

const TITLE = /\b(describe|suite|it|test)\b[\w.)]*\((void 0, )?(["'`]).*?\3/g;

/** The names that a test's code holds. Its titles and comments run nothing. */
export const namesIn = (code: string): Set<string> => wordsOf(code.replace(COMMENT, "").replace(TITLE, ""));

export interface Mentions {
  /** What may run once the module is loaded. */
  readonly always: ReadonlySet<string>;
  /** Each declared function, in order: its own name, and the names that it holds. */
  readonly byFunction: readonly (readonly [string, ReadonlySet<string>])[];
}

export function mentionsOf(source: ts.SourceFile, declared: readonly Declared[]): Mentions {
  const skipped: ts.Node[] = source.statements.filter(onlyNames);
  const unnamed: string[] = [];
  for (const { ownName, node, exported, owner } of declared) {
    const isRenamed = exported !== undefined && exported !== (owner?.name ?? ownName);
    const isEntry = isRenamed && (!owner || ts.isConstructorDeclaration(node));
    const isInTable = owner && !ts.isClassLike(owner.node);
    const isDecorated = ts.canHaveDecorators(node) && ts.getDecorators(node) !== undefined;
    if (isEntry || isInTable || isDecorated || CALLED_UNNAMED.test(ownName)) unnamed.push(ownName);
    skipped.push(
      ts.isVariableDeclaration(node.parent) || ts.isPropertyDeclaration(node.parent) ? node.parent : node,
    );
  }
  // What is left of the file runs as it loads.
  let position = 0;
  let rest = "";
  for (const { pos, end } of skipped.sort((a, b) => a.pos - b.pos)) {
    rest += ` ${source.text.slice(position, Math.max(position, pos))}`;
    position = Math.max(position, end);
  }
  const namesOf = (code: string) => wordsOf(code.replace(COMMENT, ""));
  return {
    always: new Set([...unnamed, ...namesOf(rest + source.text.slice(position))]),
    byFunction: declared.map(({ ownName, node }) => [ownName, namesOf(node.getText())]),
  };
}

/**
 * Which functions may run, judged by names alone: a function may run once running code holds its name.
 * Two functions of one name count as one, so it errs only toward "may run".
 */
export function mayRun(roots: readonly ReadonlySet<string>[], modules: readonly Mentions[]): Set<string> {
  const pending = new Map<string, ReadonlySet<string>[]>();
  for (const [name, names] of modules.flatMap(({ byFunction }) => byFunction)) {
    if (!pending.get(name)?.push(names)) pending.set(name, [names]);
  }
  const live = new Set<string>();
  const queue = [...roots, ...modules.map(({ always }) => always)];
  for (const names of queue) {
    for (const name of names) {
      const own = live.has(name) ? undefined : pending.get(name);
      if (!own) continue;
      live.add(name);
      queue.push(...own);
    }
  }
  return live;
}

/** An import or export that passes names on unchanged. It runs none of them. */
function onlyNames(statement: ts.Statement): boolean {
  if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement)) return true;
  if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement))
    return !/\w as \w/.test(statement.getText());
  const value = commonJsExport(statement)?.value;
  return (
    value !== undefined &&
    ts.isObjectLiteralExpression(value) &&
    value.properties.every(ts.isShorthandPropertyAssignment)
  );
}
