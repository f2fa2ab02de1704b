import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isOutside } from "@truegreen/core/project";
import type { Receipt, RunPart } from "@truegreen/core/run";
import { toProjectPath } from "../../project/project.js";
import { hashFile } from "../../project/tree.js";
import { refuse } from "../../refusal.js";

/** The declared artifacts as project paths. One outside the project is refused before anything runs. */
export function declareArtifacts(root: string, declared: readonly string[]): string[] {
  const paths = [...new Set(declared.map((artifact) => toProjectPath(root, artifact)))];
  const outside = paths.find(isOutside);
  if (outside)
    refuse("bad-option", `The artifact ${outside} is outside the project.`, "Have the run write it inside.");
  return paths;
}

/** Null where there is no such file inside the project, links followed. */
export function hashArtifact(root: string, artifact: string): string | null {
  const file = path.resolve(root, artifact);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return null;
  return isOutside(toProjectPath(root, realpathSync(file))) ? null : hashFile(file);
}

export const missingArtifacts = (artifacts: Receipt["artifacts"]): Partial<RunPart> => ({
  blockers: artifacts
    .filter(({ sha256 }) => sha256 === null)
    .map(({ path: file }) => ({
      code: "missing-artifact",
      message: `The declared artifact ${file} is not a file in the project.`,
      hint: "Have the run produce it, or stop declaring it.",
    })),
});
