import type { Operation } from "@truegreen/core/contract";
import { combine, seal, type Receipt, type Scope } from "@truegreen/core/run";
import { sorted } from "@truegreen/core/text";
import { createExecutor } from "../../execution/executor.js";
import { testJobs } from "../../execution/test-jobs.js";
import type { Ports } from "../../ports.js";
import { asStored, checkoutOf } from "../../project/checkout.js";
import { projectFiles } from "../../project/files.js";
import { headCommit } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { withSourceDigests } from "../../project/source-digests.js";
import { readTree, sha256, treeDigest, type Tree } from "../../project/tree.js";
import { storeReceipt, storeTree, withHints } from "../../receipts/receipts.js";
import { readSigningKey } from "../../receipts/signing.js";
import { refuse } from "../../refusal.js";
import { accountFor } from "./account.js";
import { declareArtifacts, hashArtifact, missingArtifacts } from "./artifacts.js";
import { featureFolder, readFeature, readFlashTask, type FeaturePlan } from "./feature/read-feature.js";
import { featureSelection, runFeature } from "./feature/run-feature.js";
import { precheck } from "./precheck.js";
import { probeUi, type UiTarget } from "./probe-ui.js";
import { runTests } from "./run-tests.js";
import { findWeakening } from "./scope/find-weakening.js";
import { narrowJobs } from "./scope/narrow-jobs.js";
import { select, type ScopeRequest } from "./scope/select.js";

export interface RunRequest extends Operation, ScopeRequest {
  /** The command to run in place of the project's test script. */
  command?: readonly string[];
  /** False skips the compile or type-check script, on record. */
  precheck?: boolean;
  /** How many times to run again, in shuffled order. */
  repeat?: number;
  /** Files that must be there after the run, beside those in the configuration. */
  artifacts?: readonly string[];
  /** A feature's task file: run only that task's evidence. */
  flash?: string;
  ui?: readonly UiTarget[];
  /** The path of an Ed25519 private key. The signed receipt is stored beside the plain one. */
  signKey?: string;
  /** Seconds for the whole run. */
  timeout?: number;
}

/** Runs the project's own tests and stores the receipt. Where a diff `isJudged` too, no weakening is guessed at. */
export async function run(
  project: Project,
  ports: Ports,
  request: RunRequest = {},
  { isJudged = false } = {},
): Promise<Receipt> {
  const { root, config } = project;
  const started = Date.now();
  const key = request.signKey === undefined ? undefined : readSigningKey(root, request.signKey);
  const declared = declareArtifacts(root, [...config.artifacts, ...(request.artifacts ?? [])]);
  const feature = featureOf(root, request);
  const [files, base] = await Promise.all([projectFiles(project), headCommit(root)]);
  const before = readTree(root, files);
  const checkout = await checkoutOf(root, files);
  const storedHead = treeDigest(await asStored(root, checkout, before));
  const allJobs = await testJobs(project, ports.runners, files, request.command);
  const chosen = await select(
    project,
    ports.reader,
    { files, base, tree: before },
    feature ? { since: request.since, full: true } : request,
  );
  const selection = feature ? featureSelection(feature) : chosen;
  const weakening =
    request.since === undefined || isJudged ? [] : await findWeakening(project, ports, request.since);
  const jobs = request.command?.length ? allJobs : await narrowJobs(root, files, allJobs, selection);

  const executor = createExecutor(project, ports.runners, {
    ...request,
    timeout: request.timeout ?? config.timeout,
    watched: checkout.top,
  });
  const canStart = selection.blockers.length === 0;
  const packages = jobs.map(({ directory }) => directory);
  const prechecked = await precheck(
    project,
    executor,
    packages,
    canStart && !request.flash && request.precheck !== false,
  );
  const canTest = canStart && !prechecked.stopsTests;
  const featured =
    canTest && feature
      ? await runFeature(
          { project, executor, jobs, files, reader: await ports.reader.open({ root, files }) },
          feature,
        )
      : undefined;
  const tested =
    featured ?? (canTest ? await runTests(project, executor, jobs, selection, request.repeat) : {});
  const probed = await probeUi(project, ports.probe, executor, canTest ? request : {});
  const artifacts = declared.map((path) => ({ path, sha256: hashArtifact(root, path) }));

  const { blockers } = selection;
  const produced = canTest ? missingArtifacts(artifacts) : {};
  const { ran, leftOut, ...evidence } = combine({ blockers }, prechecked, tested, probed, produced);
  const ranFiles = new Set([...ran, ...evidence.tests.map(({ file }) => file)]);
  const { missed, inputs, warnings } = await accountFor(project, {
    ...evidence,
    tree: before,
    checkout,
    base,
    selection,
    ran: ranFiles,
    groups: executor.groups(),
  });
  const scope = request.command?.length ? narrowedByCommand(selection.scope, missed.notRun) : selection.scope;
  const head = treeDigest(before);
  const draft = {
    ...evidence,
    startedAt: new Date(started).toISOString(),
    durationMs: Math.max(0, Date.now() - started),
    scope: {
      ...scope,
      leftOut: sorted([...scope.leftOut, ...leftOut].filter((file) => !ranFiles.has(file))),
    },
    precheck: prechecked.state,
    // A part of the suite says that it is one. Shards add up to the whole, and must not pass for it unchecked.
    warnings: [...evidence.warnings, ...warnings].filter(
      ({ code }) => request.shard ?? code !== "coverage-unchecked",
    ),
    failures: withHints(project, evidence.failures),
    weakening: weakening.map((each) => ({ ...each, message: executor.redact(each.message) })),
    files: {
      ran: sorted(ranFiles),
      ...missed,
      ...compareTrees(before, readTree(root, await projectFiles(project))),
    },
    output: executor.output(),
    base,
    head,
    storedHead: storedHead === head ? undefined : storedHead,
    inputs,
    artifacts: [...artifacts, ...probed.artifacts],
    feature: featured?.feature,
    ui: probed.ui.length > 0 ? probed.ui : undefined,
  };
  const receipt = seal(withSourceDigests(project, draft), sha256);
  storeTree(project, receipt.head, before);
  storeReceipt(project, receipt, key);
  return receipt;
}

/** The project's script defines its suite. A caller's command that leaves test files out runs only a part. */
const narrowedByCommand = (scope: Scope, notRun: string[]): Scope =>
  notRun.length === 0
    ? scope
    : {
        ...scope,
        mode: "targets",
        reason: "only what the given command runs",
        leftOut: [...scope.leftOut, ...notRun],
      };

function featureOf(root: string, request: RunRequest): FeaturePlan | undefined {
  const folder = featureFolder(root, request.paths);
  if (folder === undefined && request.flash === undefined) return undefined;
  if (request.shard ?? request.repeat ?? request.command?.length) {
    refuse(
      "bad-option",
      "A feature runs its tasks' own commands, once.",
      "Leave out --shard, --repeat and any command.",
    );
  }
  if (request.flash !== undefined && folder === undefined && request.paths?.length) {
    refuse("bad-option", "A flash run tests only its task.", "Leave out the paths.");
  }
  return request.flash === undefined ? readFeature(root, folder ?? ".") : readFlashTask(root, request.flash);
}

const compareTrees = (before: Tree, after: Tree) => ({
  created: [...after].filter(([file]) => !before.has(file)).map(([file, state]) => ({ file, state })),
  changed: [...before].filter(([file, state]) => after.get(file) !== state).map(([file]) => file),
});
