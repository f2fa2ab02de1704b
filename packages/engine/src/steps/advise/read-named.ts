import { statSync } from "node:fs";
import path from "node:path";
import type { Project } from "../../project/project.js";
import { readText } from "../../project/read-text.js";
import { refuse } from "../../refusal.js";

/** The text of a file that the user named. */
export function readNamed({ root }: Project, name: string, what: string): string {
  const file = path.resolve(root, name);
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || found.isDirectory())
    refuse("missing-path", `There is no ${what} file at ${file}.`, "Check the path.");
  return readText(file);
}
