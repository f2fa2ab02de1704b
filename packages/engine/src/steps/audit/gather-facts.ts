import type { Analyzer, AuditFacts, FileAnalysis } from "@truegreen/core/audit";
import type { Operation, Shard } from "@truegreen/core/contract";
import { SOURCE_FILE } from "@truegreen/core/project";
import { projectFiles } from "../../project/files.js";
import { changesSince, repositoryFolder, sinceCommit } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { existingTargets, inShard } from "../../project/test-files.js";
import { readTree, treeDigest } from "../../project/tree.js";
import { refuse } from "../../refusal.js";
import { analyseFiles } from "./analyse-files.js";

/** Which tests to read. */
export interface FactsRequest extends Operation {
  /** Files or folders. Default: the whole project. */
  paths?: readonly string[];
  /** A git ref: only test files that changed since, or whose helpers did. */
  since?: string;
  shard?: Shard;
  /** Run the design rules too. */
  smells?: boolean;
  /** Seconds. */
  timeout?: number;
}

/** A generous guess at which paths may hold test helpers. The analysis has the last word. */
const MAY_BE_HELPER = /test|spec|e2e|cypress|playwright|helper|support|setup|fixture|mock|fake|stub|__/i;

/** Finds the test files in scope and analyses them. No policy is applied yet. */
export async function gatherFacts(
  project: Project,
  analyzer: Analyzer,
  request: FactsRequest,
): Promise<AuditFacts> {
  const { root } = project;
  const { shard, signal, onEvent, timeout } = request;
  const [all, directory] = await Promise.all([projectFiles(project), repositoryFolder(root)]);
  const { paths, files } = findTests(project, all, request.paths);
  const since = request.since === undefined ? undefined : await sinceCommit(root, request.since);
  const changed = new Set(since ? (await changesSince(root, since)).map(({ file }) => file) : files);
  const design = request.smells === true || hasDesignSetting(project, analyzer);
  const analyse = (some: readonly string[]) =>
    analyseFiles(project, analyzer, { files: some, projectFiles: all, design, timeout, signal, onEvent });

  const candidates = inShard(files, shard);
  const direct = await analyse(candidates.filter((file) => changed.has(file)));
  // Only an analysis knows who uses a helper, so a changed one means reading every test.
  const { analyses } = since && mayHoldHelper(changed, direct.analyses) ? await analyse(candidates) : direct;
  return {
    scope: { targets: paths, ...(since && { since }), ...(directory && { directory }) },
    ...(shard && { shard, head: treeDigest(readTree(root, all)) }),
    analyses: analyses.filter(({ file, helpers = [] }) =>
      [file, ...helpers].some((each) => changed.has(each)),
    ),
    problems: direct.problems,
    rules: analyzer.rules,
  };
}

function mayHoldHelper(changed: ReadonlySet<string>, analyses: readonly FileAnalysis[]): boolean {
  const suites = new Set(analyses.filter(({ tests }) => tests.length > 0).map(({ file }) => file));
  return [...changed].some((file) => !suites.has(file) && SOURCE_FILE.test(file) && MAY_BE_HELPER.test(file));
}

const hasDesignSetting = ({ config }: Project, { rules }: Analyzer) =>
  rules.some(({ name, kind }) => kind === "design" && (config.rules[name] ?? "off") !== "off");

function findTests(project: Project, all: readonly string[], named: readonly string[] | undefined) {
  const { paths, files } = existingTargets(project, all, named);
  const foreign = files.find((file) => !SOURCE_FILE.test(file));
  if (foreign !== undefined) {
    refuse(
      "not-a-test",
      `${foreign} is not a JavaScript or TypeScript module.`,
      "Name test files, or folders.",
    );
  }
  if (files.length === 0) {
    refuse(
      "no-tests",
      `There are no test files in ${paths.includes(".") ? project.root : paths.join(", ")}.`,
      "Tests are found as *.test.*, *.spec.*, or in test/ and __tests__/. Name others with `include` in truegreen.config.yaml.",
    );
  }
  return { paths, files };
}
