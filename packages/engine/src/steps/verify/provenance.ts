import type { Provenance } from "@truegreen/core/closeout";
import { projectFiles } from "../../project/files.js";
import { headCommit } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { readTree, treeDigest } from "../../project/tree.js";

/** The commit and the tree as they are now: what a receipt made now would be about. */
export async function provenanceOf(project: Project): Promise<Provenance> {
  const [base, files] = await Promise.all([headCommit(project.root), projectFiles(project)]);
  return { base, head: treeDigest(readTree(project.root, files)) };
}
