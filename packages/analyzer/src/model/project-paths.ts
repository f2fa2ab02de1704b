import path from "node:path";
import { textOf, Value } from "./value.js";

/** Stands for the project's folder in the paths that a test computes. */
export const PROJECT = "/<project>";

export function projectPathOf(value: Value | undefined): string | undefined {
  const text = textOf(value);
  const absolute = text === undefined ? "" : path.posix.resolve(PROJECT, text);
  return absolute.startsWith(PROJECT) ? path.posix.relative(PROJECT, absolute) || "." : undefined;
}
