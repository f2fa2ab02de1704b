import { COPY_FOLDER } from "@truegreen/core/sandbox";
import type { TestProject } from "vitest/node";

/**
 * For a DOM environment, Vite loads only files in the folders that it allows. The copy's dependencies are links, and
 * really lie in the original of such a folder.
 */
export function allowOriginals(project: TestProject): void {
  const copy = process.env[COPY_FOLDER];
  if (!copy) return;
  const { allow } = project.vite.config.server.fs;
  allow.push(
    ...allow.flatMap((folder) => (folder.startsWith(`${copy}/`) ? [folder.slice(copy.length)] : [])),
  );
}
