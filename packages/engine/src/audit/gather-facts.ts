import type { Analyzer, AuditFacts, Operation, Shard } from "@truegreen/core";
import { projectFiles } from "../project/files.js";
import { changesSince, git, isInRepository, sinceCommit } from "../project/git.js";
import type { Project } from "../project/project.js";
import { inShard, resolveTargets, SOURCE_FILE } from "../project/test-files.js";
import { readTree, treeDigest } from "../project/tree.js";
import { refuse } from "../refusal.js";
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

/** Tells a helper from a subject: a change to production code does not reopen every old test of it. */
const HELPER_PATH =
  /(^|[/._-])(tests?|testing|specs?|e2e|helpers?|fixtures?|mocks?|fakes?|stubs?|support|testutils?)([/._-])/i;

/** Finds the test files in scope and analyses them. No policy is applied yet. */
export async function gatherFacts(
  project: Project,
  analyzer: Analyzer,
  request: FactsRequest,
): Promise<AuditFacts> {
  const { shard, signal, onEvent, timeout } = request;
  if (
    shard &&
    !(
      Number.isInteger(shard.index) &&
      Number.isInteger(shard.total) &&
      shard.index >= 1 &&
      shard.index <= shard.total
    )
  ) {
    refuse(
      "bad-option",
      `There is no shard ${shard.index}/${shard.total}.`,
      "Count shards from 1 to their total.",
    );
  }
  const [all, directory] = await Promise.all([projectFiles(project), directoryInRepository(project.root)]);
  const { paths, files } = findTests(project, all, request.paths);
  const since = request.since === undefined ? undefined : await sinceCommit(project.root, request.since);
  const changed = since === undefined ? undefined : await changesSince(project.root, since);
  const touched = changed && new Set(changed.map(({ file }) => file));
  const tests = new Set(files);
  const helpers = new Set(
    [...(touched ?? [])].filter((file) => SOURCE_FILE.test(file) && HELPER_PATH.test(file)),
  );
  const isTouched = (file: string) => !touched || touched.has(file);
  // Only an analysis knows who uses a helper, so a changed one makes every test a candidate.
  const hasChangedHelper = [...helpers].some((file) => !tests.has(file));

  const { analyses, problems } = await analyseFiles(project, analyzer, {
    files: inShard(files, shard).filter((file) => hasChangedHelper || isTouched(file)),
    projectFiles: all,
    design: request.smells === true || hasDesignSetting(project, analyzer),
    timeout,
    signal,
    onEvent,
  });
  return {
    scope: { targets: paths, ...(since && { since }), ...(directory && { directory }) },
    ...(shard && { shard, head: treeDigest(readTree(project.root, all)) }),
    analyses: analyses.filter(
      ({ file, dependencies }) =>
        isTouched(file) || (hasChangedHelper && dependencies.some((dependency) => helpers.has(dependency))),
    ),
    problems: problems.filter(({ file }) => isTouched(file)),
    rules: analyzer.rules,
  };
}

async function directoryInRepository(root: string): Promise<string | undefined> {
  const prefix = (await git(root, "rev-parse", "--show-prefix"))?.replace(/\/?\n$/, "");
  return prefix && (await isInRepository(root)) ? prefix : undefined;
}

const hasDesignSetting = ({ config }: Project, { rules }: Analyzer) =>
  rules.some(({ name, kind }) => kind === "design" && (config.rules[name] ?? "off") !== "off");

function findTests(project: Project, all: readonly string[], named: readonly string[] | undefined) {
  const { paths, files, missing } = resolveTargets(project, all, named);
  if (missing.length > 0) {
    const message = `There is no ${missing.join(", ")} in ${project.root}.`;
    refuse("missing-path", message, "Check the path; it must lie inside the project (see --cwd).");
  }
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
