import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { clipped, oneLine, visible } from "@truegreen/core/text";
import picocolors from "picocolors";
import wrapAnsi from "wrap-ansi";
import type { ReportContext } from "../context.js";

/** What a report needs to know about where it will be shown. */
export interface Terminal {
  readonly colors: ReturnType<typeof picocolors.createColors>;
  readonly width: number;
  /** Wraps text to the width, with every line indented. */
  wrap(text: string, indent?: number): string;
  /** The source around some lines of a project file; empty where the file cannot be read. */
  frame(file: string, line: number, endLine?: number): string;
}

/** A user's text with nothing left in it that a terminal would obey. Every title, path and message goes through it. */
export const plain = (text: string): string => visible(text.replaceAll("\r\n", "\n"));

export const placeOf = ({ file, line }: { file: string; line?: number }): string =>
  oneLine(line === undefined ? file : `${file}:${line}`);

export const indented = (text: string, indent: number): string =>
  text.replace(/^(?=.)/gm, " ".repeat(indent));

const WIDEST = 110;
const MOST_MARKED_LINES = 4;

export function createTerminal(stream: ReportContext["terminal"], root: string): Terminal {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== "0";
  const hasColor =
    !NO_COLOR && stream !== undefined && (isForced || (stream.isTTY === true && TERM !== "dumb"));
  const colors = picocolors.createColors(hasColor);
  const width = Math.min(WIDEST, stream?.columns || WIDEST);
  return {
    colors,
    width,
    wrap: (text, indent = 0) => indented(wrapAnsi(text, Math.max(20, width - indent)), indent),
    frame: (file, line, endLine = line) =>
      codeFrame(path.resolve(root, file), { line, endLine }, width, hasColor),
  };
}

function codeFrame(
  file: string,
  span: { line: number; endLine: number },
  width: number,
  forceColor: boolean,
): string {
  const end = Math.min(span.endLine, span.line + MOST_MARKED_LINES - 1);
  const skipped = Math.max(0, span.line - 2);
  // Highlighting is slow, so it is given only the lines that will be shown.
  const shown = linesOf(file)
    .slice(skipped, end + 1)
    .map((line) => plain(line).replaceAll("\t", "  "));
  if (shown.length === 0) return "";
  const indent = Math.min(...shown.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const room = Math.max(20, width - 14);
  const fitted = shown.map((line) => clipped(line.slice(indent), room));
  const { codeFrameColumns } = createRequire(import.meta.url)(
    "@babel/code-frame",
  ) as typeof import("@babel/code-frame");
  const marked = { start: { line: span.line }, end: { line: end } };
  return codeFrameColumns("\n".repeat(skipped) + fitted.join("\n"), marked, {
    linesAbove: 1,
    linesBelow: 1,
    forceColor,
  });
}

function linesOf(file: string): string[] {
  try {
    return new TextDecoder().decode(readFileSync(file)).split(/\r\n?|\n/);
  } catch {
    return [];
  }
}
