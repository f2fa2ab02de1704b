import path from "node:path";
import type { Proof } from "@truegreen/core/proof";
import type { TestRunner } from "@truegreen/core/run";
import { mutationReport } from "@truegreen/reporters";
import { testJobs } from "../../execution/test-jobs.js";
import type { Ports } from "../../ports.js";
import { treeAround } from "../../project/checkout.js";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { storeDocument, storedPath } from "../../project/store.js";
import { existingTargets } from "../../project/test-files.js";
import { withSourceDigests } from "../../project/source-digests.js";
import { treeDigest } from "../../project/tree.js";
import { writeWhole } from "../../project/write-whole.js";
import { refuse } from "../../refusal.js";
import { withSandbox, type Sandbox } from "../../sandbox/sandbox.js";
import { keepChosen } from "./build-catalog.js";
import { excusedByPolicy } from "./excuses.js";
import { staleBuildNotes } from "./find-builds.js";
import { linkBuilds } from "./link-builds.js";
import { focusOn } from "./focus.js";
import { judgeProject, type Verdicts } from "./judge-project.js";
import { prepareProof } from "./prepare.js";
import { proveRegression } from "./regression.js";
import { replayWitnesses } from "./replay.js";
import { checkOptions, wantsMutants, type SampleRequest } from "./request.js";
import { chooseScope, type FileSelection } from "./scope.js";
import { STORED_PROOF } from "./stored-proof.js";
import { tidy } from "./tidy.js";
import { TrialRunner, type ProofJob } from "./trial-runner.js";

/** Breaks production code in a copy of the project, and reports which tests notice. */
export async function proveTests(
  project: Project,
  ports: Ports,
  request: SampleRequest = {},
): Promise<Proof> {
  checkOptions(request);
  if (request.regression) return withSourceDigests(project, await proveRegression(project, ports, request));
  const made = await makeProof(project, ports, request);
  if (request.focus ?? request.sample) return made;
  const proof = await excusedByPolicy(project, ports, made, request);
  if (!request.explain) storeDocument(project, STORED_PROOF, proof);
  return withSourceDigests(project, proof);
}

async function makeProof(project: Project, ports: Ports, request: SampleRequest): Promise<Proof> {
  const started = performance.now();
  const { runners, analyzer, instrumenter } = ports;
  const {
    shard,
    sample,
    signal,
    onEvent,
    budget = Infinity,
    timeout = request.budget ?? project.config.timeout,
  } = request;
  const [, explained, line] = /^(.+):(\d+)$/s.exec(request.explain ?? "") ?? [];
  const mutants = wantsMutants(request);
  const deadline = started + Math.min(timeout, budget) * 1000;
  const hasBudget = budget <= timeout;
  onEvent?.({ type: "progress", step: "prove", message: "Instrumenting a copy" });

  const files = await projectFiles(project);
  const targets = existingTargets(project, files, explained ? [explained] : request.paths);
  const jobs = await runnableJobs(project, runners, files, request.command);
  const preparing = { root: project.root, deadline, signal };
  const { tree, cache, builds, catalog } = await (request.prepared ??
    prepareProof(project, instrumenter, { ...preparing, command: request.command }));
  const current = builds.filter(({ isStale }) => !isStale);
  const heading = {
    schemaVersion: 1,
    kind: "proof",
    head: treeDigest(tree),
    shard,
    scope: { targets: targets.paths.filter((target) => target !== "."), mutants, regression: false },
    budget: hasBudget ? budget : undefined,
    minScore: request.minScore,
  } as const;
  if (!catalog.isComplete) {
    cache.saveUnits(catalog);
    return {
      ...heading,
      ...nothingJudged(targets.files),
      durationMs: Math.round(performance.now() - started),
    };
  }
  const scope = request.focus
    ? focusOn(catalog, request.focus)
    : await chooseScope(project, catalog, tree, targets, {
        ...request,
        line: line ? Number(line) : undefined,
        lines: sample?.lines,
        // No import leads from a build to its source.
        reader: builds.length === 0 ? ports.reader : undefined,
      });
  if (sample?.all) keepChosen(catalog, sample.all);
  const proofJob: ProofJob = {
    ...scope,
    project,
    catalog,
    builds: await linkBuilds(current, catalog, instrumenter, preparing),
    outdated: builds.flatMap(({ isStale, origins }) => (isStale ? [...origins.values()] : [])),
    runners,
    switchboard: ports.switchboard,
    jobs,
    deadline,
    hasBudget,
    depth: sample?.all ? "all" : sample ? "sample" : mutants ? "mutants" : "tests",
    signal,
    onEvent,
  };

  const redact = project.secrets.mask;
  const judge = async (sandbox: Sandbox): Promise<Verdicts> => {
    const trialRunner = new TrialRunner(proofJob, sandbox);
    const whole = new Map([...tree, ...(await treeAround(project))]);
    function reuse({ testFiles, unrelated, isNarrowed }: FileSelection): void {
      const listed = new Set(isNarrowed ? testFiles : unrelated);
      const reused = cache.seed(trialRunner, catalog, whole, (file) => listed.has(file) === isNarrowed);
      const message = `Reusing the evidence of ${reused} unchanged test file${reused === 1 ? "" : "s"}.`;
      if (reused > 0) onEvent?.({ type: "notice", message });
    }
    reuse(scope);
    const { widen } = scope;
    const found = await judgeProject({
      proofJob,
      trialRunner,
      analyzer,
      projectFiles: files,
      listsUnreached: () =>
        request.focus !== undefined ||
        !proofJob.isNarrowed ||
        (shard !== undefined && targets.paths.includes(".")),
      widen:
        widen &&
        (async () => {
          trialRunner.select(await widen({ hasTime: performance.now() < deadline }));
          reuse(proofJob);
        }),
    });
    cache.save(trialRunner, catalog);
    return found;
  };
  // A runner's cache holds compiled source, so it outlives the sandbox only where that has no secret.
  const keepsCache =
    project.cache && [...catalog.sources.values()].every(({ text }) => redact(text) === text);
  const runnerCache = keepsCache ? storedPath(project, "cache/runners") : undefined;
  const verdicts = await withSandbox(project, { isReused: true, runnerCache }, judge);
  if (explained && verdicts.tests.length + verdicts.unfinished.length === 0) {
    refuse(
      "no-tests",
      `No test that runs is declared at ${request.explain ?? ""}.`,
      "Name a line inside a test.",
    );
  }

  const unparsed = [...catalog.problems].map(([file, problem]) => ({
    code: "unparsable" as const,
    message: `${file} was left as it is: ${problem}`,
  }));
  const proof = tidy(project.secrets, {
    ...heading,
    scope: { ...heading.scope, since: scope.commit },
    ...verdicts,
    notes: [...unparsed, ...staleBuildNotes(builds, verdicts), ...verdicts.notes],
    replays: explained ? await replayWitnesses(proofJob, verdicts.tests) : undefined,
    durationMs: Math.round(performance.now() - started),
  });
  if (request.mutationReport !== undefined) {
    const report = mutationReport(proof, (file) => redact(catalog.textOf(file)));
    writeWhole(path.resolve(project.root, request.mutationReport), JSON.stringify(report));
  }
  return proof;
}

const nothingJudged = (files: readonly string[]): Verdicts => ({
  tests: [],
  functions: [],
  mutants: [],
  unexecutedAssertions: [],
  unfinished: files.map((file) => ({
    file,
    cause: "out-of-time",
    reason: "Time ran out before any test had started.",
  })),
  notes: [],
});

async function runnableJobs(
  project: Project,
  runners: readonly TestRunner[],
  files: readonly string[],
  command?: readonly string[],
) {
  const jobs = await testJobs(project, runners, files, command);
  for (const { blocker } of jobs) if (blocker) refuse(blocker.code, blocker.message, blocker.hint);
  return jobs;
}
