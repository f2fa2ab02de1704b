import type { TextEdit } from "@truegreen/core/rewrite";
import { ts } from "ts-morph";
import { isRelative } from "../source/resolver.js";
import { contains, findNode, isFunction, unwrap, walk } from "../source/syntax.js";

/** A function, class or value that a statement of the test file declares. */
export interface Definition {
  readonly name: string;
  readonly statement: ts.Statement;
  readonly code: ts.Node;
}

export const isCallable = (code: ts.Node): boolean => isFunction(code) || ts.isClassLike(code);

function definitionIn(statement: ts.Node): Definition | undefined {
  if (ts.isClassDeclaration(statement) || (ts.isFunctionDeclaration(statement) && statement.body)) {
    return statement.name && { name: statement.name.text, statement, code: statement };
  }
  if (!ts.isVariableStatement(statement)) return undefined;
  const [declaration, ...others] = statement.declarationList.declarations;
  if (!declaration || others.length > 0 || !ts.isIdentifier(declaration.name)) return undefined;
  return {
    name: declaration.name.text,
    statement,
    code: unwrap(declaration.initializer ?? declaration.name),
  };
}

export function definitionsIn(source: ts.SourceFile): Definition[] {
  const definitions: Definition[] = [];
  walk(source, (node) => {
    const definition = definitionIn(node);
    if (definition) definitions.push(definition);
  });
  return definitions;
}

/** Whether a node is a name that stands for a variable, and not for a property. */
const isReference = (node: ts.Node): node is ts.Identifier =>
  ts.isIdentifier(node) &&
  !(
    (ts.isPropertyAccessExpression(node.parent) || ts.isPropertyAssignment(node.parent)) &&
    node.parent.name === node
  );

/** The definitions that some code uses, itself or through others. The search does not go on through an `end`. */
export function usedBy(
  starts: readonly ts.Node[],
  definitions: readonly Definition[],
  isEnd: (definition: Definition) => boolean = () => false,
): Definition[] {
  const found = new Set<Definition>();
  const queue = [...starts];
  for (const code of queue) {
    walk(code, (node) => {
      if (!isReference(node)) return;
      const [innermost] = definitions
        .filter(({ name, statement }) => name === node.text && contains(statement.parent, node))
        .sort((a, b) => b.statement.parent.pos - a.statement.parent.pos);
      if (!innermost || found.has(innermost)) return;
      found.add(innermost);
      if (!isEnd(innermost)) queue.push(innermost.code);
    });
  }
  return [...found];
}

export const isUsedOutside = (scope: ts.Node, name: string, places: readonly ts.Node[]): boolean =>
  findNode(
    scope,
    (node) => isReference(node) && node.text === name && !places.some((place) => contains(place, node)),
  ) !== undefined;

/** The statements, and the helpers, constants and imports that only they used. */
export function withOrphans(source: ts.SourceFile, removed: readonly ts.Statement[]): ts.Statement[] {
  const outermost = removed.filter(
    (statement) => !removed.some((other) => other !== statement && contains(other, statement)),
  );
  const neighbours = outermost.flatMap(({ parent }) =>
    ts.isBlock(parent) || ts.isSourceFile(parent) ? [...parent.statements] : [],
  );
  const orphans = [...new Set([...source.statements, ...neighbours])].filter((statement) => {
    const name = outermost.includes(statement) ? undefined : inertName(statement);
    return (
      name !== undefined &&
      isUsedOutside(source, name, [statement]) &&
      !isUsedOutside(source, name, [statement, ...outermost])
    );
  });
  return orphans.length > 0 ? withOrphans(source, [...outermost, ...orphans]) : outermost;
}

/** The one name that a statement declares, if it does nothing else. */
function inertName(statement: ts.Statement): string | undefined {
  if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement))
    return statement.name.text;
  if (ts.isImportDeclaration(statement) && !isRelative(statement.moduleSpecifier.getText().slice(1))) {
    return /^(?:\* as |\{\s*)?([\w$]+),?\s*\}?$/.exec(statement.importClause?.getText() ?? "")?.[1];
  }
  const definition = definitionIn(statement);
  const acts = definition && !isCallable(definition.code) && findNode(statement, ts.isCallExpression);
  return acts ? undefined : definition?.name;
}

/** Takes the comments above a statement with it, and the blank lines before them. */
export function removal(statement: ts.Statement): TextEdit {
  const { text } = statement.getSourceFile();
  // The comments that open a file may hold directives for the runner.
  if (statement.pos === 0) return { start: statement.getStart(), end: statement.end, text: "" };
  const endOf = (position: number) => ts.getTrailingCommentRanges(text, position)?.at(-1)?.end ?? position;
  return { start: endOf(statement.pos), end: endOf(statement.end), text: "" };
}
