import { sourceReader } from "@truegreen/analyzer";
import type {
  Audit,
  Bundle,
  Operation,
  Proof,
  Provenance,
  Receipt,
  TestRunner,
  UiProbe,
  Verification,
} from "@truegreen/core";
import {
  bundleOf,
  coversPaths,
  freshReceipt,
  mergeDocuments,
  provenanceOf,
  readSigningKey,
  run,
  signReceipt,
  verifyReceipt,
} from "@truegreen/engine";
import type { Envelope, MergeRequest, Project, RunPorts, RunRequest, VerifyRequest } from "@truegreen/engine";
import { browserProbe } from "@truegreen/probe-ui";
import { jestRunner } from "@truegreen/runner-jest";
import { nodeRunner } from "@truegreen/runner-node";
import { vitestRunner } from "@truegreen/runner-vitest";
import type { ProjectOptions } from "../load-project.js";
import { step, type Outcome } from "../step.js";

export interface RunOptions extends ProjectOptions {
  /** Runner adapters beside the built-in ones. One with a built-in's name replaces it. */
  runners?: readonly TestRunner[];
  /** Opens pages, in place of the built-in browser probe. */
  probe?: UiProbe;
}

export interface EvidenceRequest extends Operation {
  /** Test files or folders. Default: the whole suite. */
  paths?: readonly string[];
  /** Seconds for the run, if one is needed. */
  timeout?: number;
}

export interface RunMethods {
  /** Runs the project's own tests and issues a receipt. */
  run(request?: RunRequest): Outcome<Receipt>;
  /** Is a receipt valid, and about the tree as it is now? */
  verify(request?: VerifyRequest): Outcome<Verification>;
  /** Joins the shards of a run, an audit or a proof. */
  merge(request: MergeRequest): Outcome<Receipt | Audit | Proof>;
  /** Wraps a receipt in a signed envelope. `signKey` is the path of an Ed25519 private key. */
  sign(request: { receipt: Receipt; signKey: string }): Outcome<Envelope>;
  /** What a reviewer needs to judge the latest run. It runs the tests only where no fresh receipt covers them. */
  bundle(request?: EvidenceRequest & { production?: boolean }): Outcome<Bundle>;
  /** The commit and the tree as they are now, for `createReceiptBinding`. */
  provenance(): Outcome<Provenance>;
}

export function runPorts({ runners = [], probe = browserProbe() }: RunOptions): RunPorts {
  const builtIn = [jestRunner(), vitestRunner(), nodeRunner()];
  const kept = builtIn.filter(({ name }) => !runners.some((own) => own.name === name));
  return { runners: [...runners, ...kept], reader: sourceReader(), probe };
}

export const runProject = (project: Project, options: RunOptions, request: RunRequest): Promise<Receipt> =>
  run(project, runPorts(options), request);

/** The latest receipt, if it judged these paths on the tree as it is now. */
export async function reusableReceipt(
  project: Project,
  paths?: readonly string[],
): Promise<Receipt | undefined> {
  const latest = await freshReceipt(project);
  // What blocked a run, such as a missing install, may have been mended outside the tree.
  return latest && latest.status !== "BLOCKED" && (await coversPaths(project, latest, paths))
    ? latest
    : undefined;
}

/** A reusable receipt, or else that of one new run. */
export async function receiptFor(
  project: Project,
  options: RunOptions,
  request: EvidenceRequest,
): Promise<Receipt> {
  const { paths, timeout, signal, onEvent } = request;
  const latest = await reusableReceipt(project, paths);
  return latest ?? runProject(project, options, { paths, timeout, signal, onEvent, full: true });
}

export const runMethods = (options: RunOptions): RunMethods => ({
  run: (request = {}) => step(options, request, (project) => runProject(project, options, request)),
  verify: (request = {}) => step(options, request, (project) => verifyReceipt(project, request)),
  merge: (request) => step(options, request, (project) => Promise.resolve(mergeDocuments(project, request))),
  sign: ({ receipt, signKey }) =>
    step(options, {}, ({ root }) => Promise.resolve(signReceipt(receipt, readSigningKey(root, signKey)))),
  bundle: (request = {}) =>
    step(options, request, async (project) =>
      bundleOf(project, runPorts(options), await receiptFor(project, options, request), request),
    ),
  provenance: () => step(options, {}, provenanceOf),
});
