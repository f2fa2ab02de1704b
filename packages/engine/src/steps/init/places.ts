import { existsSync } from "node:fs";
import path from "node:path";
import { isOutside } from "@truegreen/core/project";
import { isInRepository, repositoryFolder } from "../../project/git.js";
import { foldersAbove, toProjectPath } from "../../project/project.js";

/** Where a project lies. Agents and CI read their settings at the top of its repository. */
export interface Places {
  root: string;
  top: string;
  isInRepository: boolean;
  /** The nearest of these names at or above the project's folder, as a path from the top. */
  nearest: (...names: string[]) => string | undefined;
}

export async function placesOf(root: string): Promise<Places> {
  const top = path.resolve(root, path.relative(await repositoryFolder(root), "."));
  const nearest = (...names: string[]) =>
    [root, ...foldersAbove(root)]
      .flatMap((folder) => names.map((name) => toProjectPath(top, path.join(folder, name))))
      .find((file) => !isOutside(file) && existsSync(path.join(top, file)));
  return { root, top, isInRepository: await isInRepository(root), nearest };
}
