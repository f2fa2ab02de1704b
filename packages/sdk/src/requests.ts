// What each method takes. The engine says what a field means; this file says which values a host may give.
import { LENSES } from "@truegreen/core/advisory";
import { ANALYSIS_NAMES, type AnalysisName } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import { LONGEST_SECONDS, type Receipt } from "@truegreen/core/run";
import { AGENTS } from "@truegreen/core/setup";
import type * as engine from "@truegreen/engine";
import * as z from "zod";
import type { Truegreen } from "./create-truegreen.js";
import {
  aDocument,
  aFunction,
  anObject,
  exactly,
  flag,
  text,
  texts,
  type Fields,
  type Lenient,
} from "./fields.js";
import type { HookCall } from "./hook.js";

/** What every method takes. */
export interface Call extends Operation {
  /** Variables for the project's commands and the models, on top of the process's own. `undefined` removes one. */
  env?: Readonly<Record<string, string | undefined>>;
}

type Request<Step> = Lenient<Step & Call>;

export type AdviseRequest = Request<engine.AdviseRequest>;
export type AnalyzeRequest<Name extends AnalysisName> = Request<
  Omit<engine.AnalyzeRequest<Name>, "analysis">
> & {
  analysis: Name;
};
export type AuditRequest = Request<engine.AuditRequest>;
export type BundleRequest = Request<engine.EvidenceRequest & engine.BundleRequest>;
export type CheckRequest = Request<engine.CheckRequest>;
export type DesignRequest = Request<engine.DesignRequest>;
export type DiffRequest = Request<engine.DiffRequest>;
export type HookRequest = Request<HookCall>;
export type InitRequest = Request<engine.InitRequest>;
export type MergeRequest = Request<engine.MergeRequest>;
export type ProveRequest = Request<engine.ProveRequest>;
export type ProvenanceRequest = Lenient<Call>;
export type ReviewRequest = Request<engine.ReviewRequest>;
export type RewriteRequest = Request<engine.RewriteRequest>;
export type RunRequest = Request<engine.RunRequest>;
export type SignRequest = Request<{ receipt: Receipt; signKey: string }>;
export type VerifyRequest = Request<engine.VerifyRequest>;

export type RequestOf<Method extends keyof Truegreen> = NonNullable<Parameters<Truegreen[Method]>[0]>;

const count = z.int().nonnegative().optional();
const seconds = z.number().positive().max(LONGEST_SECONDS).optional();
const minScore = z.number().min(0).max(100).optional();
const shard = exactly({ index: z.int().positive(), total: z.int() })
  .refine(({ index, total }) => index <= total, "Count shards from 1 to their total")
  .optional();
const pathOrDocument = z.custom<never>(
  (given) => typeof given === "string" || ["kind", "payloadType"].some((field) => field in Object(given)),
  "Give a path or a document. Of a step's result, give the `value`",
);
const uiTarget: Fields<engine.UiTarget> = { url: z.string(), storageState: text, flow: text };

const call: Fields<Call> = {
  signal: anObject.optional(),
  onEvent: aFunction.optional(),
  // `process.env` is no plain object.
  env: z
    .preprocess((given) => (typeof given === "object" ? { ...given } : given), z.record(z.string(), text))
    .optional(),
};
const scope = { ...call, paths: texts, since: text, timeout: seconds };
const running = {
  ...scope,
  artifacts: texts,
  command: texts,
  full: flag,
  precheck: flag,
  repeat: count,
  signKey: text,
  ui: z.array(exactly(uiTarget)).optional(),
};

/** A new method, or a new field of a request, does not compile until it stands here. */
export const REQUEST_FIELDS: { [Method in keyof Truegreen]: Fields<RequestOf<Method>> } = {
  advise: { ...scope, from: texts, lens: z.enum(LENSES).optional(), models: flag },
  analyze: { ...scope, analysis: z.enum(ANALYSIS_NAMES) },
  audit: {
    ...scope,
    baseline: z.union([z.string(), z.literal(false)]).optional(),
    dryRun: flag,
    logDir: text,
    models: flag,
    proof: aDocument("proof").optional(),
    shard,
    smells: flag,
    threshold: count,
    updateBaseline: flag,
  },
  bundle: { ...call, paths: texts, production: flag, timeout: seconds },
  check: {
    ...running,
    accept: texts,
    budget: seconds,
    minScore,
    mutants: flag,
    prove: flag,
    review: flag,
    rewrite: flag,
  },
  design: { ...scope, feature: z.union([z.string(), anObject]).optional(), models: flag },
  diff: {
    ...call,
    accept: texts,
    breakCode: flag,
    budget: seconds,
    command: texts,
    precheck: flag,
    since: text,
    timeout: seconds,
  },
  hook: { ...call, event: z.unknown().optional(), followAgent: flag, since: text, timeout: seconds },
  init: {
    ...call,
    ci: flag,
    confirm: aFunction.optional(),
    dryRun: flag,
    hooks: z.array(z.enum(AGENTS)).optional(),
    run: flag,
    timeout: seconds,
  },
  merge: { ...call, documents: z.array(pathOrDocument), signKey: text },
  prove: {
    ...scope,
    budget: seconds,
    command: texts,
    explain: text,
    minScore,
    mutants: flag,
    mutationReport: text,
    regression: flag,
    shard,
  },
  provenance: call,
  review: { ...scope, dryRun: flag },
  rewrite: { ...scope, apply: flag, audit: aDocument("audit").optional(), dryRun: flag, export: flag },
  run: { ...running, flash: text, shard },
  sign: { ...call, receipt: aDocument("receipt"), signKey: z.string() },
  verify: { ...call, full: flag, publicKey: text, receipt: pathOrDocument.optional() },
};
