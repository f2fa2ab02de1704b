import { realpathSync } from "node:fs";
import path from "node:path";
import { isOutside, SOURCE_FILE } from "@truegreen/core/project";
import type { ProjectView } from "@truegreen/reporters";
import { repositoryFolder } from "./git.js";
import { toProjectPath, type Project } from "./project.js";
import { readText, SOURCE_LIMIT_MB } from "./read-text.js";
import { sourceDigest } from "./source-digests.js";

export const viewOf = ({ root, secrets }: Project): ProjectView => ({
  name: path.basename(root),
  mask: secrets.mask,
  readSource: (file, digest) => readSource(root, file, digest),
  repositoryFolder: () => repositoryFolder(root),
});

/** A document may come from elsewhere, so it cannot make the report quote just any file. */
function readSource(root: string, file: string, digest?: string): ReturnType<ProjectView["readSource"]> {
  try {
    const real = realpathSync(path.resolve(root, file));
    if (isOutside(toProjectPath(root, real))) return { withheld: "It lies outside the project." };
    if (!SOURCE_FILE.test(real)) return { withheld: "Only JavaScript and TypeScript files are shown." };
    const source = readText(real);
    if (digest === undefined || digest === sourceDigest(source)) return { source };
    return { withheld: "It has been edited since, so its lines would not match." };
  } catch {
    return { withheld: `It is missing, unreadable, or larger than ${SOURCE_LIMIT_MB} MB.` };
  }
}
