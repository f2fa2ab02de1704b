import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { PastedCopy, RewriteAttempt, TextEdit } from "@truegreen/core/rewrite";
import { byFile, unique } from "@truegreen/core/text";
import { memoize } from "es-toolkit";
import type { Project } from "../../project/project.js";
import { applyEdits } from "./edits.js";

/** A file's whole content, before and after. */
export interface FileChange {
  file: string;
  before: string;
  after: string;
}

export const markOf = (text: string): string => (text.startsWith("\ufeff") ? "\ufeff" : "");

export function isUnchanged({ root }: Project, { file, before }: FileChange): boolean {
  const absolute = path.join(root, file);
  return existsSync(absolute) && readFileSync(absolute, "utf8") === before;
}

export type Exporter = (copies: readonly PastedCopy[]) => (FileChange & { names: string[] })[];

/** Works out the production files that export these originals. Each is read once, so that a later edit is noticed. */
export function openExporter({ root }: Project): Exporter {
  const read = memoize((file: string) => readFileSync(path.join(root, file), "utf8"));
  return (copies) =>
    [...byFile(copies.filter(({ exportEdit }) => exportEdit))].map(([file, own]) => {
      const before = read(file);
      const edits = own.flatMap(({ exportEdit }): TextEdit | [] => exportEdit ?? []);
      const after = markOf(before) + applyEdits(before.slice(markOf(before).length), edits);
      return { file, before, after, names: unique(own.map(({ name }) => name)) };
    });
}

/** The originals that the accepted attempts have come to use. */
export function importedBy(attempts: readonly RewriteAttempt[], copies: readonly PastedCopy[]): PastedCopy[] {
  const added = attempts.flatMap(
    ({ evidence, patch }) => (evidence && patch.match(/^\+(?!\+\+ ).*/gm)) ?? [],
  );
  const words = new Set(added.join(" ").match(/[\w$]+/g));
  return copies.filter(({ name }) => words.has(name));
}
