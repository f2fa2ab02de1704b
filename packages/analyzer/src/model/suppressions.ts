import type { FileAnalysis } from "@truegreen/core/audit";
import type { ts } from "ts-morph";
import { lineAt } from "../source/syntax.js";
import { isInsideText } from "./line-metrics.js";

const COMMENT = /\/[/*][ \t]*truegreen-ignore(?![\w-])(.*?)(?:\*\/|$)/gm;

/** The `truegreen-ignore` comments. One that has its line to itself covers the next line of code. */
export function suppressionsOf(source: ts.SourceFile): FileAnalysis["suppressions"] {
  const { text } = source;
  const comments = [...text.matchAll(COMMENT)].filter(({ index }) => !isInsideText(source, index));
  return comments.map(({ 0: whole, 1: rest = "", index }) => {
    const line = lineAt(source, index);
    const before = text.slice(source.getLineStarts()[line - 1], index);
    const gap = /^\}?(\s|\/\/.*|\/\*[^]*?\*\/)*/.exec(text.slice(index + whole.length))?.[0] ?? "";
    const [, names = "", reason = ""] = /^(.*?)(?:(?:^|\s)(?:--|—)(?:\s(.*))?)?$/.exec(rest) ?? [];
    return {
      line: /^\s*\{?$/.test(before) ? lineAt(source, index + whole.length + gap.length) : line,
      rules: names.split(/[\s,]+/).filter((name) => name !== ""),
      reason: reason.trim(),
    };
  });
}
