import type { Advisory, Design } from "@truegreen/core/advisory";
import type { AnalysisName, AnalysisReport, Audit } from "@truegreen/core/audit";
import type { Check } from "@truegreen/core/check";
import type { Provenance } from "@truegreen/core/closeout";
import type { TruegreenError } from "@truegreen/core/contract";
import type { Diff } from "@truegreen/core/diff";
import { parseHookEvent, type HookReply } from "@truegreen/core/hook";
import type { Proof } from "@truegreen/core/proof";
import type { Quorum } from "@truegreen/core/review";
import type { Rewrite } from "@truegreen/core/rewrite";
import type { Bundle, Receipt, Verification } from "@truegreen/core/run";
import type { Setup } from "@truegreen/core/setup";
import {
  adviseDesign,
  adviseTests,
  analyseTests,
  answerHook,
  attempt,
  auditTests,
  bundleOf,
  check,
  diff,
  init,
  mergeDocuments,
  orRefuse,
  provenanceOf,
  proveTests,
  readSigningKey,
  receiptFor,
  review,
  rewriteTests,
  run,
  signReceipt,
  verifyReceipt,
  type Envelope,
  type Ports,
  type Project,
} from "@truegreen/engine";
import type { ResultAsync } from "neverthrow";
import { checkFields } from "./fields.js";
import { folderOfHook } from "./hook.js";
import { loadProject } from "./load-project.js";
import { checkNotBundled } from "./not-bundled.js";
import { OPTION_FIELDS, type TruegreenOptions } from "./options.js";
import { isJudgedByBase, portsForChange, withPolicy } from "./policy.js";
import {
  REQUEST_FIELDS,
  type AdviseRequest,
  type AnalyzeRequest,
  type AuditRequest,
  type BundleRequest,
  type Call,
  type CheckRequest,
  type DesignRequest,
  type DiffRequest,
  type HookRequest,
  type InitRequest,
  type MergeRequest,
  type ProvenanceRequest,
  type ProveRequest,
  type RequestOf,
  type ReviewRequest,
  type RewriteRequest,
  type RunRequest,
  type SignRequest,
  type VerifyRequest,
} from "./requests.js";
import { forHost } from "./wording.js";

/** A document, or the reason why there can be none. It never rejects. */
export type Outcome<Document> = ResultAsync<Document, TruegreenError>;

export interface Truegreen {
  /** Runs the tests, audits them, and gives one status. */
  check(request?: CheckRequest): Outcome<Check>;
  /** Did this change earn its green? Replays the old tests on the new code, and the new tests on the old. */
  diff(request?: DiffRequest): Outcome<Diff>;
  /** Runs the project's own tests and issues a receipt. */
  run(request?: RunRequest): Outcome<Receipt>;
  /** Is a receipt valid, and about the tree as it is now? */
  verify(request?: VerifyRequest): Outcome<Verification>;
  /** Joins the shards of a run, an audit or a proof. */
  merge(request: MergeRequest): Outcome<Receipt | Audit | Proof>;
  /** Wraps a receipt in a signed envelope. `signKey` is the path of an Ed25519 private key. */
  sign(request: SignRequest): Outcome<Envelope>;
  /** What a reviewer needs to judge the latest run. It runs the tests only where no fresh receipt covers them. */
  bundle(request?: BundleRequest): Outcome<Bundle>;
  /** The commit and the tree as they are now, for `createReceiptBinding`. */
  provenance(request?: ProvenanceRequest): Outcome<Provenance>;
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
  /** Tries the tests once, and writes the configuration, a baseline, and on request a CI job and agents' hooks. */
  init(request?: InitRequest): Outcome<Setup>;
  /** Answers a coding agent's event. The reply is the JSON to write to stdout. */
  hook(request: HookRequest): Outcome<HookReply>;
}

/** Wires the default adapters. Nothing is read or loaded until a method is called. */
export const createTruegreen = (options: TruegreenOptions = {}): Truegreen => methodsOf(options, forHost);

/** The methods of `createTruegreen`. Without `reword`, their errors speak of the command's flags. */
export function methodsOf(options: TruegreenOptions, reword = (error: TruegreenError) => error): Truegreen {
  /** Each call loads the project afresh. */
  const method =
    <Name extends keyof Truegreen, Request extends RequestOf<Name>, Document>(
      name: Name,
      work: (project: Project, ports: Ports, request: Request) => Document | Promise<Document>,
      folderOf?: (request: Request) => Promise<string | undefined>,
    ) =>
    (request = {} as Request): Outcome<Document> => {
      const { signal, env } = Object(request) as Call;
      return attempt(async () => {
        checkNotBundled();
        checkFields("createTruegreen", OPTION_FIELDS, options);
        checkFields(name, REQUEST_FIELDS[name], request);
        signal?.throwIfAborted();
        const cwd = folderOf ? await folderOf(request) : options.cwd;
        const loaded = await loadProject({ ...options, cwd, env });
        const { project, ports } = isJudgedByBase(name, request)
          ? { project: loaded, ports: portsForChange(loaded, options, name, request) }
          : withPolicy(loaded, options, name, request);
        const document = await work(project, ports, request);
        // A step that found all it needed in the cache never looked at the signal.
        signal?.throwIfAborted();
        return document;
      }, signal).mapErr(reword);
    };

  return {
    check: method("check", check),
    diff: method("diff", diff),
    run: method("run", run),
    audit: method("audit", auditTests),
    analyze: method("analyze", analyseTests),
    prove: method("prove", proveTests),
    review: method("review", review),
    rewrite: method("rewrite", rewriteTests),
    advise: method("advise", adviseTests),
    design: method("design", adviseDesign),
    verify: method("verify", (project, _, request: VerifyRequest) => verifyReceipt(project, request)),
    merge: method("merge", (project, _, request: MergeRequest) => mergeDocuments(project, request)),
    sign: method("sign", ({ root }, _, { receipt, signKey }) =>
      signReceipt(receipt, readSigningKey(root, signKey)),
    ),
    bundle: method("bundle", async (project, ports, request: BundleRequest) =>
      bundleOf(project, ports, await receiptFor(project, ports, request), request),
    ),
    provenance: method("provenance", provenanceOf),
    init: method("init", init),
    hook: method(
      "hook",
      (project, ports, request) =>
        answerHook(project, ports, orRefuse(parseHookEvent(request.event)), request),
      (request) => folderOfHook(request, options.cwd),
    ),
  };
}
