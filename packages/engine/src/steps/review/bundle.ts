import path from "node:path";
import { isWithin, reachableFrom, SOURCE_FILE } from "@truegreen/core/project";
import type { Bundle, Receipt, SourceReader } from "@truegreen/core/run";
import { messageOf, sorted } from "@truegreen/core/text";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { readText } from "../../project/read-text.js";
import { resolveTargets } from "../../project/test-files.js";

export interface BundleRequest {
  /** Narrows the bundle to the tests under these paths. */
  paths?: readonly string[];
  /** Also gather the sources that the tests import, at any depth. */
  production?: boolean;
}

/** What a reviewer needs to judge a receipt's run. Sources are read from the tree as it is now. */
export async function bundleOf(
  project: Project,
  { reader }: { reader: SourceReader },
  receipt: Receipt,
  request: BundleRequest = {},
): Promise<Bundle> {
  const files = await projectFiles(project);
  const targets = resolveTargets(project, files, request.paths).paths;
  const isWanted = (file: string) => targets.some((target) => isWithin(file, target));
  const testFiles = receipt.files.ran.filter(isWanted);
  const graph = request.production ? await reader.open({ root: project.root, files }) : undefined;
  const reached = graph ? [...reachableFrom(testFiles, (file) => graph.importsOf(file).files)] : [];
  const production = sorted(reached.filter((file) => SOURCE_FILE.test(file) && !testFiles.includes(file)));

  const redact = project.secrets.mask;
  const source = (role: "test" | "production") => (file: string) => {
    try {
      return { file, role, text: redact(readText(path.join(project.root, file))) };
    } catch (error) {
      return { file, role, text: "", readError: messageOf(error).replaceAll(`${project.root}/`, "") };
    }
  };
  const failed = receipt.commands.find(({ exit }) => exit !== 0);
  return {
    schemaVersion: 1,
    kind: "bundle",
    runners: receipt.runners,
    testFiles,
    exit: (failed ?? receipt.commands.at(-1))?.exit ?? null,
    output: receipt.output.excerpt,
    tests: receipt.tests.filter(({ file }) => isWanted(file)),
    sources: [...testFiles.map(source("test")), ...production.map(source("production"))],
  };
}
