import type { RewriteObjection, TextEdit } from "@truegreen/core/rewrite";

/** Applies edits that do not overlap. One that is given twice is made once. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const distinct = new Map(edits.map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit]));
  let position = 0;
  const pieces = [...distinct.values()]
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .map((edit) => {
      const kept = text.slice(position, edit.start);
      position = edit.end;
      return kept + withLineEndsOf(text, edit.text);
    });
  return pieces.join("") + text.slice(position);
}

const withLineEndsOf = (file: string, text: string) =>
  text.replace(/\r?\n/g, file.includes("\r\n") ? "\r\n" : "\n");

interface Replacement {
  file: string;
  find: string;
  replace: string;
}

/** Makes a model's replacements in a test file, or says why they cannot be made. */
export function applyReplacements(
  file: string,
  text: string,
  replacements: readonly Replacement[],
): string | RewriteObjection {
  const bad = (message: string) => ({ code: "bad-edit" as const, message });
  const foreign = replacements.find((replacement) => replacement.file.replace(/^\.\//, "") !== file);
  if (foreign)
    return { code: "other-file-changed", message: `It edits ${foreign.file}; only ${file} may change.` };

  const edits: TextEdit[] = [];
  for (const { find, replace } of replacements) {
    const found = [withLineEndsOf(text, find), find].find((spelling) => text.includes(spelling));
    if (found === undefined) return bad(`This text is not in the file: ${find}`);
    const start = text.indexOf(found);
    const end = found === "" ? text.length : start + found.length;
    if (found !== "" && text.includes(found, start + 1))
      return bad(`This text is in the file more than once: ${find}`);
    if (edits.some((edit) => edit.start < end && start < edit.end)) return bad("Two edits overlap.");
    edits.push({ start, end, text: replace });
  }
  const edited = applyEdits(text, edits);
  if (edited.split("[redacted]").length > text.split("[redacted]").length) {
    return bad("It writes `[redacted]` into the file. Edit around a secret instead.");
  }
  return edited === text ? bad("It changes nothing.") : edited;
}
