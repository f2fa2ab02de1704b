import { existsSync } from "node:fs";
import path from "node:path";
import { proofSchema, type Proof } from "@truegreen/core/proof";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { readDocument } from "../../project/store.js";
import { readTree, treeDigest } from "../../project/tree.js";

export const STORED_PROOF = "proof.json";

/** The latest proof, if it is about the tree as it is now. */
export async function storedProof(project: Project): Promise<Proof | undefined> {
  const file = path.join(project.outDir, STORED_PROOF);
  if (!existsSync(file)) return undefined;
  const proof = readDocument(file, "proof", proofSchema);
  return proof.head === treeDigest(readTree(project.root, await projectFiles(project))) ? proof : undefined;
}
