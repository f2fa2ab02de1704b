import * as z from "zod";
import { count, header, lineNumber, projectPath } from "../contract/document.js";
import { auditSchema } from "./audit.js";
import { confidenceSchema } from "./finding.js";

const severitySchema = z.enum(["critical", "high", "medium", "low"]);

const advice = { confidence: confidenceSchema, message: z.string(), suggestion: z.string() };

// The keys are snake_case because hooks written against the logs read them so.
const entrySchemas = {
  "verify-count": z.object({
    file: projectPath,
    metrics: z.object({
      total_lines: count,
      test_logic_lines: count,
      assertion_lines: count,
      setup_lines: count,
      /** Assertion density: assertion lines over logic lines. */
      effectiveness_percent: z.number(),
      framework_detected: z.string(),
    }),
  }),
  "skip-detect": z.object({
    file: projectPath,
    markers: z.array(
      z.object({
        type: z.string(),
        line: lineNumber,
        test_name: z.string(),
        severity: severitySchema,
        rule: z.string(),
      }),
    ),
    summary: z.object({ skip_count: count, only_count: count, todo_count: count }),
  }),
  "data-flow": z.object({
    file: projectPath,
    violations: z.array(
      z.object({ line: lineNumber, type: z.string(), variable: z.string(), source: z.string(), ...advice }),
    ),
  }),
  "integration-mocks": z.object({
    file: projectPath,
    sections: z.array(
      z.object({
        name: z.string(),
        type: z.string(),
        signal: z.string(),
        line_start: lineNumber,
        line_end: lineNumber,
      }),
    ),
    leads: z.array(
      z.object({
        line: lineNumber,
        type: z.string(),
        mock_pattern: z.string(),
        enclosing_block: z.string(),
        block_type: z.string(),
        ...advice,
      }),
    ),
    summary: z.object({
      sections_found: count,
      integration_sections: count,
      e2e_sections: count,
      leads_count: count,
      mock_calls_in_integration: count,
      mock_calls_in_e2e: count,
    }),
  }),
};

export type AnalysisName = keyof typeof entrySchemas;
export type AnalysisEntry<Name extends AnalysisName> = z.infer<(typeof entrySchemas)[Name]>;

/** One of the four per-file analyses. A file that it could not cover is among the problems. */
export interface AnalysisReport<Name extends AnalysisName = AnalysisName> {
  schemaVersion: 1;
  kind: "analysis";
  analysis: Name;
  files: AnalysisEntry<Name>[];
  problems: z.infer<typeof auditSchema>["problems"];
}

const reportOf = <Name extends AnalysisName>(name: Name) =>
  z.object({
    ...header("analysis"),
    analysis: z.literal(name),
    files: z.array(entrySchemas[name]),
    problems: auditSchema.shape.problems,
  });

export const analysisReportSchema = z.discriminatedUnion("analysis", [
  reportOf("verify-count"),
  reportOf("skip-detect"),
  reportOf("data-flow"),
  reportOf("integration-mocks"),
]);
