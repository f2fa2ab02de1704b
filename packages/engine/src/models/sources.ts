import path from "node:path";
import { SOURCE_FILE } from "@truegreen/core/project";
import type { Project } from "../project/project.js";
import { optionalText } from "../project/read-text.js";

export interface Source {
  file: string;
  text: string;
}

/** Whether a test's text names a module, as an import of it would. */
export function mentions(text: string, file: string): boolean {
  const { name, dir } = path.posix.parse(file);
  return text.includes(name === "index" ? path.posix.basename(dir) : name);
}

/** The modules behind a test that fit a budget, whole: first those that it names, then the others. */
export function relatedSources(
  project: Project,
  test: Source,
  candidates: readonly string[],
  budget: number,
): Source[] {
  const modules = [...new Set(candidates)].filter((file) => SOURCE_FILE.test(file) && file !== test.file);
  const isNamed = (file: string) => Number(mentions(test.text, file));
  let room = budget;
  return modules
    .toSorted((a, b) => isNamed(b) - isNamed(a))
    .flatMap((file) => {
      const text = optionalText(project, file);
      if (text === undefined || Buffer.byteLength(text) > room) return [];
      room -= Buffer.byteLength(text);
      return [{ file, text }];
    });
}
