import type { FileAnalysis } from "@truegreen/core/audit";
import { ts } from "ts-morph";
import { findNode, lineAt, spanOf, type Span } from "../source/syntax.js";
import type { Hook, TestFile } from "./model.js";

function* linesOf({ line, endLine }: Span): Generator<number> {
  for (let at = line; at <= endLine; at++) yield at;
}

/** The lines that hold code. A line within a template or JSX text may look like a comment and be none. */
function codeLines(source: ts.SourceFile): Set<number> {
  const { text } = source;
  const starts = source.getLineStarts();
  const lines = new Set<number>();
  let commentEnd = 0;
  starts.forEach((start, index) => {
    const end = starts[index + 1] ?? text.length;
    let rest = text.slice(Math.max(start, Math.min(commentEnd, end)), end).trim();
    while (/^\/[/*]/.test(rest)) {
      const position = text.indexOf(rest, start);
      if (isInsideText(source, position)) break;
      commentEnd = rest.startsWith("//") ? end : text.indexOf("*/", position + 2) + 2;
      rest = text.slice(Math.min(commentEnd, end), end).trim();
    }
    if (rest !== "" && !(index === 0 && rest.startsWith("#!"))) lines.add(index + 1);
  });
  return lines;
}

/** Whether a position lies within a string, a template, a regular expression or JSX text. */
export function isInsideText(source: ts.SourceFile, position: number): boolean {
  let node: ts.Node = source;
  for (
    let child: ts.Node | undefined = node;
    child;
    child = ts.forEachChild(node, (each) => (each.pos <= position && position < each.end ? each : undefined))
  ) {
    node = child;
  }
  const isText = ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node);
  return isText && node.getStart(source) <= position;
}

function isImport(statement: ts.Statement): boolean {
  if (ts.isImportDeclaration(statement) || ts.isImportEqualsDeclaration(statement)) return true;
  if (ts.isExpressionStatement(statement) && ts.isStringLiteral(statement.expression)) return true;
  const isRequire = (node: ts.Node | undefined): boolean => {
    if (node && ts.isPropertyAccessExpression(node)) return isRequire(node.expression);
    return (
      node !== undefined &&
      ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      node.expression.text === "require"
    );
  };
  return (
    ts.isVariableStatement(statement) &&
    statement.declarationList.declarations.every(({ initializer }) => isRequire(initializer))
  );
}

/** The opening and closing lines of a suite, test or hook, unless its body shares them. */
function frameLines(
  source: ts.SourceFile,
  { line, endLine, body }: Pick<Hook, "line" | "endLine" | "body">,
): number[] {
  const block = body?.getSourceFile() === source ? body.body : undefined;
  if (!block) return [line, endLine];
  const inner = ts.isBlock(block) ? block.statements : [block];
  const [first, last] = [inner[0], inner.at(-1)];
  const taken = first && last ? [lineAt(source, first.getStart(source)), lineAt(source, last.end)] : [];
  return [line, endLine].filter((at) => !taken.includes(at));
}

/** A callback that an assertion is given has lines of its own, unless it is what the assertion is about. */
function assertionSpan(site: ts.Node, check: string): Span {
  const span = spanOf(site);
  const callback = check === "query" ? findNode(site, ts.isBlock) : undefined;
  return callback ? { line: span.line, endLine: span.line } : span;
}

export function lineMetrics({ source, suites, tests, hooks }: TestFile): FileAnalysis["lines"] {
  const logic = codeLines(source);
  for (const statement of source.statements.filter(isImport))
    for (const at of linesOf(spanOf(statement))) logic.delete(at);
  for (const part of [...suites, ...tests, ...hooks])
    for (const at of frameLines(source, part)) logic.delete(at);
  const sites = new Map(
    tests.flatMap(({ assertions }) => assertions.map(({ site, check }) => [site, check] as const)),
  );
  const asserting = new Set<number>();
  for (const [site, check] of sites) {
    if (site.getSourceFile() === source)
      for (const at of linesOf(assertionSpan(site, check))) asserting.add(at);
  }
  const total =
    source.text === "" ? 0 : source.getLineStarts().length - (/[\r\n]$/.test(source.text) ? 1 : 0);
  return { total, logic: [...logic], assertion: [...logic].filter((at) => asserting.has(at)) };
}
