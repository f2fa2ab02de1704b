import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { refuse } from "../refusal.js";

export const SOURCE_LIMIT_MB = 5;

/** A file's text, without its byte order mark. A file past the limit is refused unread. */
export function readText(file: string, limitMb = SOURCE_LIMIT_MB): string {
  if (statSync(file).size > limitMb * 1024 * 1024) {
    refuse("too-large", `${file} is larger than ${limitMb} MB.`, "Split it, or leave it out.");
  }
  return new TextDecoder().decode(readFileSync(file));
}

/** Undefined for a file that cannot be read; the audit names the cause. */
export function optionalText({ root }: { root: string }, file: string): string | undefined {
  try {
    return readText(path.join(root, file));
  } catch {
    return undefined;
  }
}
