import * as z from "zod";
import { count, lineNumber, projectPath } from "../contract/document.js";
import type { Port } from "../contract/port.js";
import { findingSchema, type Priority } from "./finding.js";
import type { RuleTraits } from "./rule-traits.js";

export const layerSchema = z.enum(["unit", "component", "integration", "contract", "e2e"]);
export type Layer = z.infer<typeof layerSchema>;

const span = { line: lineNumber, endLine: lineNumber };

/** The facts about one test file, before any setting, suppression or baseline is applied. */
export const fileAnalysisSchema = z.object({
  file: projectPath,
  /** `jest`, `vitest`, `node:test`, `mocha`, `playwright` or `unknown`. */
  framework: z.string(),
  lines: z.object({ total: count, logic: z.array(lineNumber), assertion: z.array(lineNumber) }),
  /** Each suite, with the layer that it was judged to test and the sign that showed it. */
  suites: z.array(z.object({ name: z.string(), ...span, layer: layerSchema, signal: z.string() })),
  tests: z.array(
    z.object({
      name: z.string(),
      suites: z.array(z.string()),
      ...span,
      layer: layerSchema,
      mode: z.enum(["run", "skip", "only", "todo"]),
    }),
  ),
  /** Every module mock, spy, stub and replaced global. */
  doubles: z.array(z.object({ line: lineNumber, pattern: z.string(), target: z.string() })),
  findings: z.array(findingSchema),
  /** `truegreen-ignore` comments, each with the line that it covers. The reason is empty where none is given. */
  suppressions: z.array(z.object({ line: lineNumber, rules: z.array(z.string()), reason: z.string() })),
  /** Rules that threw on this file. The others' findings stand, and the audit is incomplete. */
  failedRules: z.array(z.object({ rule: z.string(), message: z.string() })),
  /** Every other file whose content the result depends on: helpers, subjects, manifests, tsconfig files. */
  dependencies: z.array(projectPath),
  /** The dependencies that are test support. A change to one brings the file into `--since`. */
  helpers: z.array(projectPath).optional(),
});
export type FileAnalysis = z.infer<typeof fileAnalysisSchema>;

/** A file that could not be analysed. It is never clean. */
export const fileProblemSchema = z.object({
  file: projectPath,
  cause: z.enum(["unreadable", "unparsable", "too-large", "too-deep", "analysis-failed"]),
  message: z.string(),
  line: lineNumber.optional(),
});
export type FileProblem = z.infer<typeof fileProblemSchema>;

export interface RuleDescription {
  readonly name: string;
  /** Trust rules always run; design rules run when asked for. */
  readonly kind: "trust" | "design";
  readonly priority: Priority;
  /** The T code that the YAML logs use, where the rule has one. */
  readonly code?: string;
  readonly summary: string;
}

/** All that is known of a rule without running it. */
export interface RuleEntry extends RuleDescription {
  /** Why its findings matter. */
  readonly reason: string;
  readonly traits?: RuleTraits;
}

export interface AnalysisRequest {
  /** The project's absolute path. */
  root: string;
  /** The test files to analyse. */
  files: readonly string[];
  /** Every unignored file of the project. */
  projectFiles: readonly string[];
  /** Present when the design rules are to run too. */
  design?: { ownCodeDoubles: "waiver" | "allow" | "forbid" };
  signal?: AbortSignal;
}

/** Reads test files. It never executes project code. */
export interface Analyzer extends Port {
  /**
   * Changes whenever the same input could give another result. Reading it does not load the compiler.
   * Without one, no result is cached.
   */
  readonly fingerprint: string | undefined;
  readonly rules: readonly RuleDescription[];
  /** Yields one result per file, in any order. */
  analyze(request: AnalysisRequest): AsyncIterable<FileAnalysis | FileProblem>;
}
