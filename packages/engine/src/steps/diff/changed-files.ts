import type { ChangedFile, ChangedText } from "@truegreen/core/diff";
import { structuredPatch } from "diff";
import { isLockfile } from "../../change/sides.js";
import type { Project } from "../../project/project.js";

/** Past this many changed lines, nobody reads a file's hunks, and working them out is slow. */
const MOST_CHANGED_LINES = 2000;

/** The change as a document shows it. */
export const changedFiles = ({ secrets }: Project, changes: readonly ChangedText[]): ChangedFile[] =>
  changes.map(({ file, from, kind, side, before, after }) => {
    const entry = { file, kind, from: from === file ? undefined : from, side, hunks: [] };
    const [old, now] = [kind === "added" ? "" : before, kind === "deleted" ? "" : after];
    if (old === undefined || now === undefined)
      return { ...entry, withheld: "It is binary, a link, or very large." };
    if (isLockfile(file)) return { ...entry, withheld: "It is a lockfile." };
    if (/(^|\/)\.env[^/]*$/.test(file)) return { ...entry, withheld: "It may hold secrets." };
    const shown = (text: string) => secrets.mask(text.replaceAll("\r\n", "\n"));
    const options = { context: 3, maxEditLength: MOST_CHANGED_LINES };
    const patch = structuredPatch(from, file, shown(old), shown(now), undefined, undefined, options);
    if (!patch) return { ...entry, withheld: "Too many of its lines changed." };
    const hunks = patch.hunks.map(({ oldStart, newStart, lines }) => {
      return { oldStart, newStart, lines: lines.filter((line) => !line.startsWith("\\")) };
    });
    return { ...entry, hunks };
  });
