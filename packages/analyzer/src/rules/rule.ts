import type { AnalysisRequest, Confidence, Finding, Priority } from "@truegreen/core/audit";
import type { ts } from "ts-morph";
import type { Test, TestFile } from "../model/model.js";
import type { Span } from "../source/syntax.js";

/** Something other than a result of production code that a test can be meant to check. */
export type Purpose = "finishing" | "compiling" | "test-support" | "wording" | "guard" | "each";

/** What a rule says of one cause. Reports at the same place are merged, and their tests joined. */
export interface Report {
  /** A node of the test file, or its lines. */
  at: ts.Node | Span;
  message: string;
  fix: string;
  tests: readonly Pick<Test, "name" | "line">[];
  /** By default, the text at `at`. */
  evidence?: string;
  /** By default, the rule's. */
  reason?: string;
  /** By default, the rule's. */
  priority?: Priority;
  /** By default, `high`. */
  confidence?: Confidence;
  /** By default, false. */
  voidsTests?: boolean;
  /** What the test is plainly meant for, where that explains the fault. The finding is then advice. */
  purpose?: Purpose | undefined;
  /** It rests on what was seen alone, so it holds whatever else the test does. By default, false. */
  standsAlone?: boolean;
  details?: Finding["details"];
}

export type Rule = (file: TestFile, request: Pick<AnalysisRequest, "design">) => Iterable<Report>;
