import { formatPatch, structuredPatch } from "diff";

/** A unified diff that `git apply` and `patch -p1` take. Empty where nothing differs. */
export function unifiedPatch(file: string, before: string, after: string): string {
  if (before === after) return "";
  const patch = structuredPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, {
    context: 3,
  });
  return formatPatch(patch, { includeIndex: false, includeUnderline: false, includeFileHeaders: true });
}
