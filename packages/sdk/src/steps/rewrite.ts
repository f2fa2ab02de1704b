import { sourceRepairer } from "@truegreen/analyzer";
import type { Audit, Rewrite } from "@truegreen/core";
import {
  rewriteTests,
  storedProof,
  type Project,
  type RewritePorts,
  type RewriteSettings,
} from "@truegreen/engine";
import { stageModel } from "../models.js";
import { step, type Outcome } from "../step.js";
import { analyzerOf, auditProject, type AuditOptions } from "./audit.js";
import { proveProject, type ProveOptions } from "./prove.js";
import { runProject, type RunOptions } from "./run.js";

export type RewriteOptions = RunOptions & AuditOptions & ProveOptions;

export interface RewriteRequest extends RewriteSettings {
  /** Test files or folders. Default: the whole project. */
  paths?: readonly string[];
  /** A git ref: only test files that changed since, or whose helpers did. */
  since?: string;
  /** An audit of the tree as it is now, in place of a new one: say, one that models or a proof added to. */
  audit?: Audit;
}

export interface RewriteMethods {
  /** Repairs tests that prove nothing, and accepts a repair only on evidence. It changes no file without `apply`. */
  rewrite(request?: RewriteRequest): Outcome<Rewrite>;
}

export async function rewriteProject(
  project: Project,
  options: RewriteOptions,
  request: RewriteRequest,
): Promise<Rewrite> {
  const { paths, since, timeout, signal, onEvent } = request;
  const ports: RewritePorts = {
    model: stageModel(project, options, "rewrite"),
    analyzer: analyzerOf(options),
    repairer: sourceRepairer(),
    run: (copy, asked) => runProject(copy, options, asked),
    audit: (copy, asked) => auditProject(copy, options, asked),
    prove: (copy, asked) => proveProject(copy, options, asked),
  };
  // A stored proof only adds to the audit, so a damaged one is done without.
  const audit =
    request.audit ??
    (await auditProject(project, options, {
      paths,
      since,
      timeout,
      signal,
      onEvent,
      proof: await storedProof(project).catch(() => undefined),
    }));
  return rewriteTests(project, ports, audit, request);
}

export const rewriteMethods = (options: RewriteOptions): RewriteMethods => ({
  rewrite: (request = {}) => step(options, request, (project) => rewriteProject(project, options, request)),
});
