import { lstatSync } from "node:fs";
import path from "node:path";
import { COMPONENT_FILE, usesRunner, servesTests, SOURCE_FILE } from "@truegreen/core/project";
import type { Source } from "@truegreen/core/trials";
import type { Project } from "../../project/project.js";
import { readText, SOURCE_LIMIT_MB } from "../../project/read-text.js";
import { projectRoles } from "../../project/test-files.js";
import { helpersAmong } from "./test-helpers.js";

/** The files to instrument: test code, and the code that may be broken. */
export function readSources(project: Project, files: readonly string[]): Source[] {
  const roleOfFile = projectRoles(project);
  const isDeclared = project.config.production !== undefined;
  const sources = files
    .filter((file) => SOURCE_FILE.test(file) || COMPONENT_FILE.test(file))
    .flatMap((file): Source[] => {
      const role = roleOfFile(file);
      const stats = lstatSync(path.join(project.root, file));
      if (role === "tooling" || !stats.isFile() || stats.size > SOURCE_LIMIT_MB * 1024 * 1024) return [];
      const text = readText(path.join(project.root, file));
      if (isDeclared && role === "product") return [{ file, text, role: "production" }];
      if (servesTests(role) || usesRunner(text)) return [{ file, text, role: "test" }];
      return isDeclared ? [] : [{ file, text, role: "production", isSide: role !== "product" }];
    });
  const production = isDeclared ? [] : sources.filter(({ role }) => role === "production");
  const helpers = helpersAmong(project.root, production);
  return sources.flatMap((source): Source[] => {
    const { file, text } = source;
    if (source.role === "production" && !helpers.has(file)) return [source];
    // A component that only tests use has no test in it, and is not to be broken.
    return COMPONENT_FILE.test(file) ? [] : [{ file, text, role: "test" }];
  });
}
