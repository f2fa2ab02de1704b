import type { Finding } from "@truegreen/core/audit";
import type { Repair, TextEdit } from "@truegreen/core/rewrite";
import { ts } from "ts-morph";
import type { Test, TestFile } from "../model/model.js";
import { findNode, spanOf } from "../source/syntax.js";

type Mending = Omit<Repair, "finding">;

/** Given a file and all the findings of one rule, says how to repair each. Undefined where that takes judgement. */
export type Mender = (
  file: TestFile,
  findings: readonly Finding[],
) => (finding: Finding) => Mending | undefined;

export const testsOf = ({ tests }: TestFile, finding: Finding): Test[] =>
  tests.filter((test) => finding.tests.some(({ line }) => line === test.line));

export function touches(node: ts.Node, finding: Finding): boolean {
  const { line, endLine } = spanOf(node);
  return line <= finding.endLine && finding.line <= endLine;
}

/** All the edits, or undefined if any part has none. */
export function allOrNone(parts: readonly (readonly TextEdit[] | undefined)[]): TextEdit[] | undefined {
  return parts.includes(undefined) ? undefined : parts.flatMap((edits) => edits ?? []);
}

export const insert = (position: number, text: string): TextEdit => ({
  start: position,
  end: position,
  text,
});

export const replace = (node: ts.Node, text: string): TextEdit => ({
  start: node.getStart(),
  end: node.end,
  text,
});

/** The white space that starts a node's first line. */
export function indentOf(node: ts.Node): string {
  const { text } = node.getSourceFile();
  const lineStart = text.lastIndexOf("\n", node.getStart()) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, node.getStart()))?.[0] ?? "";
}

/** A semicolon, unless the file's statements go without. */
export function terminator(source: ts.SourceFile): string {
  const sample = source.statements.find((statement) => ts.isExpressionStatement(statement));
  return sample && !sample.getText().endsWith(";") ? "" : ";";
}

export const quoteOf = (source: ts.SourceFile): string =>
  findNode(source, ts.isStringLiteral)?.getText()[0] ?? '"';
