import path from "node:path";
import type { Advisory, Design } from "@truegreen/core/advisory";
import type { AnalysisName, AnalysisReport, Audit } from "@truegreen/core/audit";
import type { Check } from "@truegreen/core/check";
import type { Provenance } from "@truegreen/core/closeout";
import type { Operation, TruegreenError } from "@truegreen/core/contract";
import { parseHookEvent, type HookReply } from "@truegreen/core/hook";
import type { Proof } from "@truegreen/core/proof";
import type { Quorum } from "@truegreen/core/review";
import type { Rewrite } from "@truegreen/core/rewrite";
import type { Bundle, Receipt, Verification } from "@truegreen/core/run";
import {
  adviseDesign,
  adviseTests,
  analyseTests,
  answerHook,
  attempt,
  auditTests,
  bundleOf,
  check,
  mergeDocuments,
  provenanceOf,
  proveTests,
  readSigningKey,
  receiptFor,
  review,
  rewriteTests,
  run,
  signReceipt,
  verifyReceipt,
  type AdviseRequest,
  type AnalyzeRequest,
  type AuditRequest,
  type CheckRequest,
  type DesignRequest,
  type Envelope,
  type EvidenceRequest,
  type MergeRequest,
  type Ports,
  type Project,
  type ProveRequest,
  type ReviewRequest,
  type RewriteRequest,
  type RunRequest,
  type VerifyRequest,
} from "@truegreen/engine";
import { errAsync, type ResultAsync } from "neverthrow";
import { portsOf, type AdapterOptions } from "./adapters.js";
import { checkRequest } from "./check-request.js";
import { packageAround, type HookRequest } from "./hook.js";
import { loadProject, type ProjectOptions } from "./load-project.js";

/** The project, and any adapters that replace the defaults. */
export type TruegreenOptions = ProjectOptions & AdapterOptions;

/** A document, or the reason why there can be none. It never rejects. */
export type Outcome<Document> = ResultAsync<Document, TruegreenError>;

export interface Truegreen {
  /** Runs the tests, audits them, and gives one status. */
  check(request?: CheckRequest): Outcome<Check>;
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
  /** Finds the tests that cannot prove what they claim. It never executes project code. */
  audit(request?: AuditRequest): Outcome<Audit>;
  /** One of the four per-file analyses by itself: line counts, skip markers, data flow or integration mocks. */
  analyze<Name extends AnalysisName>(request: AnalyzeRequest<Name>): Outcome<AnalysisReport<Name>>;
  /** Breaks production code in a copy of the project, and gives each test a verdict by what it notices. */
  prove(request?: ProveRequest): Outcome<Proof>;
  /** Asks independent models whether a green run can be trusted. It runs the tests only where no fresh receipt covers them. */
  review(request?: ReviewRequest): Outcome<Quorum>;
  /** Repairs tests that prove nothing, and accepts a repair only on evidence. It changes no file without `apply`. */
  rewrite(request?: RewriteRequest): Outcome<Rewrite>;
  /** Says what to do first. It runs the tests once, unless a receipt already covers the tree as it is. */
  advise(request?: AdviseRequest): Outcome<Advisory>;
  /** Judges the suite's shape, or places the tests of a feature. */
  design(request?: DesignRequest): Outcome<Design>;
  /** Answers a coding agent's event. The reply is the JSON to write to stdout. */
  hook(request: HookRequest): Outcome<HookReply>;
}

type Work<Request, Document> = (
  project: Project,
  ports: Ports,
  request: Request,
) => Document | Promise<Document>;

/** Wires the default adapters. Nothing is read or loaded until a method is called. */
export function createTruegreen(options: TruegreenOptions = {}): Truegreen {
  /** Each call loads the project afresh. */
  const method =
    <Request extends object, Document>(work: Work<Request, Document>, cwd = options.cwd) =>
    (request = {} as Request): Outcome<Document> =>
      attempt(
        async () => {
          checkRequest(request);
          const project = await loadProject({ ...options, cwd });
          return work(project, portsOf(project, options), request);
        },
        (request as Operation).signal,
      );

  return {
    check: method(check),
    run: method(run),
    audit: method(auditTests),
    analyze: method(analyseTests),
    prove: method(proveTests),
    review: method(review),
    rewrite: method(rewriteTests),
    advise: method(adviseTests),
    design: method(adviseDesign),
    verify: method((project, _, request: VerifyRequest) => verifyReceipt(project, request)),
    merge: method((project, _, request: MergeRequest) => mergeDocuments(project, request)),
    sign: method(({ root }, _, { receipt, signKey }) => signReceipt(receipt, readSigningKey(root, signKey))),
    bundle: method(async (project, ports, request: EvidenceRequest & { production?: boolean }) =>
      bundleOf(project, ports, await receiptFor(project, ports, request), request),
    ),
    provenance: method(provenanceOf),
    hook({ event: json, followAgent = options.cwd === undefined, ...settings }) {
      const parsed = parseHookEvent(json);
      if (parsed.isErr()) return errAsync(parsed.error);
      const event = parsed.value;
      const cwd = followAgent && event.cwd ? packageAround(path.resolve(event.cwd)) : options.cwd;
      return method((project, ports) => answerHook(project, ports, event, settings), cwd)(settings);
    },
  };
}
