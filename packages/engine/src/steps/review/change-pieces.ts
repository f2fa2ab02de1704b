import type { Diff } from "@truegreen/core/diff";
import type { Piece } from "./bundle-pieces.js";

/** What a reviewer is shown of a change: what the replays found, and each changed file as a unified diff. */
export function changePieces({ findings, files }: Diff): Piece[] {
  const found = findings.map(({ kind, file, line, message }) => `${kind} at ${file}:${line}: ${message}`);
  const summary = { title: "FINDINGS OF THE REPLAYS", text: found.join("\n") || "None." };
  const patches = files
    .filter(({ side }) => side !== "other")
    .map(({ file, from, kind, hunks, withheld }): Piece => {
      const lines = hunks.flatMap((hunk) => [`@@ -${hunk.oldStart} +${hunk.newStart} @@`, ...hunk.lines]);
      const title = `DIFF OF ${file} (${from ? `moved from ${from}` : kind})`;
      return {
        name: `the diff of ${file}`,
        role: "change",
        material: [{ title, text: withheld ?? lines.join("\n") }],
      };
    });
  return [{ name: "the findings of the diff", role: "change", material: [summary] }, ...patches];
}
