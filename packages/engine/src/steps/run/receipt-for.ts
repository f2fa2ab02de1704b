import type { Operation } from "@truegreen/core/contract";
import type { Receipt } from "@truegreen/core/run";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import { coversPaths, freshReceipt } from "../../receipts/freshness.js";
import { run } from "./run.js";

export interface EvidenceRequest extends Operation {
  /** Test files or folders. Default: the whole suite. */
  paths?: readonly string[];
  /** Seconds for the run, if one is needed. */
  timeout?: number;
}

/** The latest receipt, if it judged these paths on the tree as it is now, or else that of one new run. */
export async function receiptFor(project: Project, ports: Ports, request: EvidenceRequest): Promise<Receipt> {
  const { paths, timeout, signal, onEvent } = request;
  const latest = await freshReceipt(project);
  // What blocked a run, such as a missing install, may have been mended outside the tree.
  if (latest && latest.status !== "BLOCKED" && (await coversPaths(project, latest, paths))) return latest;
  return run(project, ports, { paths, timeout, signal, onEvent, full: true });
}
