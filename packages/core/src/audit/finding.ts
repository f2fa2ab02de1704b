import * as z from "zod";
import { codeSchema } from "../contract/codes.js";
import { lineNumber, projectPath } from "../contract/document.js";
import type { RuleName } from "./rule-catalog.js";
import { ruleTraitsSchema } from "./rule-traits.js";

export const prioritySchema = z.enum(["P0", "P1", "P2"]);
export type Priority = z.infer<typeof prioritySchema>;

export const confidenceSchema = z.enum(["proven", "high", "medium", "low"]);
export type Confidence = z.infer<typeof confidenceSchema>;

export const findingSchema = z.object({
  /** The name of a built-in rule, or of one of your own. */
  rule: codeSchema<RuleName | (string & {})>(),
  file: projectPath,
  line: lineNumber,
  endLine: lineNumber,
  priority: prioritySchema,
  confidence: confidenceSchema,
  /** What is wrong here. */
  message: z.string(),
  /** The source text that shows it. */
  evidence: z.string(),
  /** Why it matters. */
  reason: z.string(),
  fix: z.string(),
  /** The tests that it undermines, each at the line of its `it` or `test` call. */
  tests: z.array(z.object({ name: z.string(), line: lineNumber })),
  /** True when those tests prove nothing; false when only these lines are at fault. */
  voidsTests: z.boolean(),
  /** `analysis`, `execution`, or `model:<name>`. */
  source: z.string(),
  /** Present for a rule that is not built in, and that states any. */
  traits: ruleTraitsSchema.optional(),
  /** Facts particular to the rule, such as the function that was copied. Each rule's page lists them. */
  details: z.record(z.string(), z.json()).optional(),
});
export type Finding = z.infer<typeof findingSchema>;

/** Only firm findings reach the gates and the default report. The rest are leads. */
export const isFirm = ({ confidence }: Pick<Finding, "confidence">): boolean =>
  confidence === "proven" || confidence === "high";
