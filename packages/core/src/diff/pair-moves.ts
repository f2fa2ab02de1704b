import { groupBy } from "../text/lists.js";
import type { ChangedText } from "./change-reader.js";

type Versions = Omit<ChangedText, "side">;

/** The share of lines at which git, too, takes two files for one. */
const MOVED = 0.5;
/** Past this, only files of one name are compared. */
const MOST_COMPARISONS = 40_000;

const linesOf = (text = "") =>
  new Set(
    text
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => /\w/.test(line)),
  );
const stemOf = (file: string) => file.replace(/^.*\/|\.\w+$/g, "");

/** Joins each deleted file with the added one that it became. git knows of some moves, but not of untracked files. */
export function pairMoves(
  files: readonly Versions[],
  known: readonly { file: string; from?: string }[],
): Versions[] {
  const ofKind = (wanted: string) =>
    files
      .filter(({ kind }) => kind === wanted)
      .map((one) => ({ ...one, lines: linesOf(one.before ?? one.after) }));
  const [deleted, added] = [ofKind("deleted"), ofKind("added")];
  const origins = new Map(known.map(({ file, from }) => [file, from]));
  const keyOf = ({ file }: Versions) =>
    deleted.length * added.length > MOST_COMPARISONS ? stemOf(file) : "";
  const alike = groupBy(deleted, keyOf);
  const pairs = added.flatMap((now) =>
    (alike.get(keyOf(now)) ?? []).map((old) => {
      const shared = [...old.lines].filter((line) => now.lines.has(line)).length;
      const score = origins.get(now.file) === old.file ? 2 : (2 * shared) / (old.lines.size + now.lines.size);
      return { old, now, score };
    }),
  );
  const taken = new Set<string>();
  const moves: Versions[] = [];
  for (const { old, now } of pairs.filter(({ score }) => score >= MOVED).sort((a, b) => b.score - a.score)) {
    if (taken.has(old.file) || taken.has(now.file)) continue;
    taken.add(old.file).add(now.file);
    moves.push({ file: now.file, from: old.file, kind: "modified", before: old.before, after: now.after });
  }
  return [...files.filter(({ file }) => !taken.has(file)), ...moves];
}
