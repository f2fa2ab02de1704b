import { execFileSync } from "node:child_process";
import { git, splitNul } from "../project/git.js";
import { refuse } from "../refusal.js";

export interface BaseEntry {
  /** As git records it. */
  mode: string;
  object: string;
}

/** The files of a commit that lie in the project, by project path. */
export async function baseEntries(root: string, commit: string): Promise<Map<string, BaseEntry>> {
  const listing = await git(root, "ls-tree", "-r", "-z", commit);
  if (listing === undefined) refuse("git-failed", `git cannot read ${commit}.`, "Check `git fsck`.");
  return new Map(
    splitNul(listing).map((entry) => {
      const [mode = "", , object = ""] = entry.split(/[ \t]/, 3);
      return [entry.slice(entry.indexOf("\t") + 1), { mode, object }];
    }),
  );
}

/** The contents of some objects, from one process. */
export function readObjects(root: string, objects: readonly string[]): Buffer[] {
  if (objects.length === 0) return [];
  const input = `${objects.join("\n")}\n`;
  const output = execFileSync("git", ["cat-file", "--batch"], { cwd: root, input, maxBuffer: 2 ** 31 });
  let position = 0;
  return objects.map((object) => {
    const start = output.indexOf("\n", position) + 1;
    const size = Number(output.toString("latin1", position, start).split(" ")[2]);
    if (Number.isNaN(size))
      refuse("git-failed", `git lacks the object ${object} of the base.`, "Run `git fetch`.");
    position = start + size + 1;
    return output.subarray(start, start + size);
  });
}
