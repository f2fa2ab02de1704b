import path from "node:path";
import {
  compareText,
  type Analyzer,
  type Operation,
  type Proof,
  type Shard,
  type TestRunner,
} from "@truegreen/core/internal";
import type { Instrumenter } from "@truegreen/core/proving";
import { testJobs } from "../listen/test-jobs.js";
import { projectFiles } from "../project/files.js";
import type { Project } from "../project/project.js";
import { redactorOf } from "../project/secrets.js";
import { storeDocument, writeFile } from "../project/store.js";
import { resolveTargets } from "../project/test-files.js";
import { readTree, sha256, treeDigest } from "../project/tree.js";
import { refuse } from "../refusal.js";
import { buildCatalog, readSources } from "./catalog.js";
import { changesMaking, type Edit } from "./edits.js";
import { withGuardedScratch } from "./guardian.js";
import { judgeProject, type Verdicts } from "./judge-project.js";
import { mutationReport } from "./mutation-report.js";
import { openProofCache } from "./proof-cache.js";
import { judgeRegression } from "./regression.js";
import { replayWitnesses } from "./replay.js";
import { chooseScope } from "./scope.js";
import { STORED_PROOF } from "./stored-proof.js";
import { Workshop, type Assignment } from "./workshop.js";

export interface ProvePorts {
  runners: readonly TestRunner[];
  analyzer: Analyzer;
  instrumenter: Instrumenter;
}

export interface ProveRequest extends Operation {
  /** Test files or folders to judge; or production files, to judge by all tests. Default: the project. */
  paths?: readonly string[];
  /** Also settle every expression mutant. */
  mutants?: boolean;
  /** Write the mutants to this file, as mutation-testing-report-schema. Implies `mutants`. */
  mutationReport?: string;
  /** Judge only the test at `file:line`, and replay its witness in a plain copy. */
  explain?: string;
  /** Judge only the tests and functions that changed since this git commit. */
  since?: string;
  /** With `since`: run the new tests against the old production code. */
  regression?: boolean;
  shard?: Shard;
  /** Seconds after which to stop, and report what has been judged. */
  budget?: number;
  /** Seconds, with the same effect as `budget`. Default: the configuration's. */
  timeout?: number;
  /** The command that runs the tests, in place of the project's test script. */
  command?: readonly string[];
}

/** How `rewrite` weighs one version of a test file. */
interface Trial {
  /** The lines of the only tests to judge. Each meets a sample of the changes that it reaches. */
  lines: readonly number[];
  /** Changes that are settled whether or not the sample holds them. */
  required: readonly Edit[];
}

export interface TrialRequest extends ProveRequest {
  trial?: Trial;
}

/** Breaks production code in a copy of the project, and reports which tests notice. */
export async function proveTests(
  project: Project,
  ports: ProvePorts,
  request: TrialRequest = {},
): Promise<Proof> {
  checkRequest(request);
  const proof = await makeProof(project, ports, request);
  if (!request.explain && !request.regression) storeDocument(project, STORED_PROOF, proof);
  return proof;
}

function checkRequest({
  regression,
  since,
  explain,
  mutants,
  mutationReport,
  shard,
  budget,
  paths = [],
}: ProveRequest): void {
  const reject = (message: string, hint: string) => refuse("bad-option", message, hint);
  if (regression && since === undefined)
    reject("--regression needs a commit to compare with.", "Add --since REF.");
  if (regression && (mutants || mutationReport || explain))
    reject(
      "--regression breaks no code of its own.",
      "Leave out --mutants, --mutation-report and --explain.",
    );
  if (explain !== undefined && !/.:[1-9]\d*$/.test(explain))
    reject(`"${explain}" is not a test's place.`, "Give it as file:line.");
  if (explain && (paths.length > 0 || since || shard || mutants || mutationReport))
    reject("--explain is about one test.", "Leave out the paths, --since, --shard and --mutants.");
  if (budget !== undefined && !(budget > 0))
    reject("The budget is not a number of seconds above 0.", "Give one, such as 60.");
  if (shard && !(Number.isInteger(shard.index) && shard.index >= 1 && shard.index <= shard.total))
    reject("There is no such shard.", "Give an index from 1 to the total.");
}

async function makeProof(project: Project, ports: ProvePorts, request: TrialRequest): Promise<Proof> {
  const started = performance.now();
  const { runners, analyzer, instrumenter } = ports;
  const {
    shard,
    regression = false,
    signal,
    onEvent,
    timeout = project.config.timeout,
    budget = Infinity,
  } = request;
  const [, explained, line] = /^(.+):(\d+)$/s.exec(request.explain ?? "") ?? [];
  const mutants = Boolean(request.mutants) || request.mutationReport !== undefined;
  onEvent?.({ type: "progress", step: "prove", message: "Instrumenting a copy" });

  const files = await projectFiles(project);
  const tree = readTree(project.root, files);
  const targets = resolveTargets(project, files, explained ? [explained] : request.paths);
  if (targets.missing.length > 0)
    refuse("missing-path", `The project has no ${targets.missing.join(", ")}.`, "Check the path.");
  const jobs = await runnableJobs(project, runners, files, request.command);
  const cache = openProofCache(project, instrumenter.fingerprint);
  const catalog = await buildCatalog(readSources(project, instrumenter, files), instrumenter, cache.units);
  const scope = await chooseScope(project, catalog, files, targets, {
    ...request,
    line: line ? Number(line) : undefined,
    lines: request.trial?.lines,
  });
  const assignment: Assignment = {
    ...scope,
    project,
    catalog,
    runners,
    jobs,
    deadline: started + Math.min(timeout, budget) * 1000,
    depth: request.trial ? "sample" : mutants ? "mutants" : "tests",
    required: request.trial && changesMaking(catalog, request.trial.required),
    signal,
    onEvent,
  };

  const redact = redactorOf(project);
  const judge = (directory: string, env: NodeJS.ProcessEnv): Promise<Verdicts> => {
    const workshop = new Workshop(assignment, directory, env);
    const wanted = new Set(scope.testFiles);
    const reused = request.command
      ? 0
      : cache.seed(workshop, catalog, tree, (file) => !scope.isNarrowed || wanted.has(file));
    if (reused > 0)
      onEvent?.({
        type: "notice",
        message: `Reusing the evidence of ${reused} unchanged test file${reused === 1 ? "" : "s"}.`,
      });
    const listsUnreached = !scope.isNarrowed || (shard !== undefined && targets.paths.includes("."));
    return judgeProject({ assignment, workshop, analyzer, projectFiles: files, listsUnreached }).then(
      (found) => {
        if (!request.command) cache.save(workshop, catalog, redact);
        return found;
      },
    );
  };
  const verdicts = await (regression
    ? judgeRegression(assignment, scope, instrumenter)
    : withGuardedScratch(judge, sha256(project.root).slice(0, 6)));
  if (explained && verdicts.tests.length + verdicts.unfinished.length === 0) {
    refuse(
      "no-tests",
      `No test that runs is declared at ${request.explain ?? ""}.`,
      "Name a line inside a test.",
    );
  }

  const unparsed = [...catalog.problems].map(([file, problem]) => ({
    code: "unparsable",
    message: `${file} was left as it is: ${problem}`,
  }));
  const proof = tidy(redact, {
    schemaVersion: 1,
    kind: "proof",
    head: treeDigest(tree),
    shard,
    scope: {
      targets: targets.paths.filter((target) => target !== "."),
      since: scope.commit,
      mutants,
      regression,
    },
    ...verdicts,
    notes: [...unparsed, ...verdicts.notes],
    replays: explained ? await replayWitnesses(assignment, verdicts.tests) : undefined,
    durationMs: Math.round(performance.now() - started),
  });
  if (request.mutationReport !== undefined) {
    const report = mutationReport(proof, (file) => redact(catalog.textOf(file)));
    writeFile(path.resolve(project.root, request.mutationReport), JSON.stringify(report));
  }
  return proof;
}

async function runnableJobs(
  project: Project,
  runners: readonly TestRunner[],
  files: readonly string[],
  command?: readonly string[],
) {
  const jobs = await testJobs(project, runners, files, command);
  for (const { blocker, runner } of jobs) {
    if (blocker) refuse(blocker.code, blocker.message, blocker.hint);
    if (runner && !("prover" in runner)) {
      refuse(
        "unsupported-runner",
        `The adapter for ${runner.name} cannot prove tests.`,
        "Use `run` and `audit` with it.",
      );
    }
  }
  return jobs;
}

/** Other steps match on these, so a password that happens to be a file's name must not change them. */
const IDENTIFIERS = new Set(["file", "head", "since", "id", "kind", "verdict", "status", "cause"]);

/** Puts the lists in order, and takes secrets and the copy's own path out of every text. */
function tidy(redact: (text: string) => string, proof: Proof): Proof {
  const clean = (text: string) => redact(text.replace(/(file:\/\/)?\S*\/truegreen-\w{6}\/copy\//g, "/"));
  const cleaned = JSON.parse(
    JSON.stringify(proof, (key, value: unknown) =>
      typeof value === "string" && !IDENTIFIERS.has(key) ? clean(value) : value,
    ),
  ) as Proof;
  for (const list of [
    cleaned.tests,
    cleaned.functions,
    cleaned.mutants,
    cleaned.unexecutedAssertions,
    cleaned.unfinished,
  ]) {
    list.sort(
      (a: { file: string; line?: number }, b: typeof a) =>
        compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0),
    );
  }
  return cleaned;
}
