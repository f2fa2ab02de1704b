import * as z from "zod";
import { count, header, lineNumber, projectPath } from "../contract/document.js";

export const LENSES = ["coverage", "craft", "testability"] as const;
export type Lens = (typeof LENSES)[number];

/** From best to worst. */
export const QUALITIES = ["CLEAN", "CONCERNS", "BLOCKING"] as const;
export type Quality = (typeof QUALITIES)[number];

export const EXECUTIONS = ["PASS", "FAIL", "N/A"] as const;
export const SCOPES = ["unit", "integration", "edge", "regression", "characterization"] as const;
export const LIKELY_CAUSES = ["bug in source", "bug in test", "flaky"] as const;

const text = z.string().min(1);
/** A specialist's name, such as `tester-coverage`. */
const specialist = z
  .string()
  .regex(/^[\p{L}\d]+([ ./-][\p{L}\d]+)*$/u, "A name of letters, digits and hyphens");

const testConcernSchema = z.object({
  /** Blocking: flaky, falsely green, misleading, or coupling that will spoil later tests. */
  severity: z.enum(["Blocking", "Advisory"]),
  file: projectPath,
  line: lineNumber,
  /** The test's title; empty where the fault lies outside any one test. */
  test: z.string(),
  /** True when the advisory is about a change, and the test is older than it. */
  preExisting: z.boolean(),
  principles: z
    .array(z.string().regex(/^[^;\s]([^;]*[^;\s])?$/, "One principle, trimmed, with no `;`"))
    .min(1),
  evidence: text,
  recommendation: text,
  /** What in the production code forces the fault on the test. */
  cause: text.optional(),
});
export type TestConcern = z.infer<typeof testConcernSchema>;

const specificationSchema = z.object({
  behavior: text,
  scope: z.enum(SCOPES),
  setup: text,
  action: text,
  assertion: text,
  notes: z.string(),
  /** The production code that it is about. */
  source: z.object({ file: projectPath, line: lineNumber }).optional(),
});
export type Specification = z.infer<typeof specificationSchema>;

const failedTestSchema = z.object({
  file: projectPath,
  test: z.string(),
  location: text,
  expected: text,
  got: text,
  likelyCause: z.enum(LIKELY_CAUSES),
});
export type FailedTest = z.infer<typeof failedTestSchema>;

const characterizationSchema = z.object({
  target: text,
  rationale: text,
  /** Each is an input with its output, taken from the source or from a recorded call. */
  observed: z.array(text).min(1),
  marking: text,
});
export type Characterization = z.infer<typeof characterizationSchema>;

const designConcernSchema = z.object({
  author: specialist,
  text,
  /** The code cannot be tested soundly until this is settled. */
  blocking: z.literal(true).optional(),
});
export type DesignConcern = z.infer<typeof designConcernSchema>;

/** The sections that hold a list, in the order in which they are written. */
export const LIST_SECTIONS = [
  "audit",
  "specifications",
  "failures",
  "characterizations",
  "tradeOffs",
] as const;
export type ListSection = (typeof LIST_SECTIONS)[number];

const body = {
  ...header("advisory"),
  target: text,
  /** N/A when no test of the affected code ran. */
  execution: z.enum(EXECUTIONS),
  /** Independent of execution: PASS with BLOCKING is a normal result. */
  quality: z.enum(QUALITIES),
  status: z.object({
    passed: count,
    failed: count,
    modulesWithTests: z.array(projectPath),
    modulesWithoutTests: z.array(projectPath),
    /** Why the run or the audit is not full evidence. */
    incomplete: text.optional(),
  }),
  audit: z.array(testConcernSchema),
  specifications: z.array(specificationSchema),
  failures: z.array(failedTestSchema),
  characterizations: z.array(characterizationSchema),
  tradeOffs: z.array(designConcernSchema),
  /** Why an empty section does not apply. */
  notApplicable: z.partialRecord(z.enum(LIST_SECTIONS), text),
  summary: text,
};

const specialistSchema = z.object({ ...body, lens: z.enum(LENSES), specialization: specialist });
export type SpecialistAdvisory = z.infer<typeof specialistSchema>;

const masterSchema = z.object({
  ...body,
  lens: z.literal("master"),
  synthesizedFrom: z.array(z.object({ specialization: specialist, quality: z.enum(QUALITIES) })).min(1),
});
export type MasterAdvisory = z.infer<typeof masterSchema>;

export type Advisory = SpecialistAdvisory | MasterAdvisory;

export const worstQuality = (qualities: readonly Quality[]): Quality =>
  QUALITIES.findLast((quality) => qualities.includes(quality)) ?? "CLEAN";

/** The best quality that an advisory with these findings may claim. */
export const impliedQuality = (
  audit: readonly Pick<TestConcern, "severity">[],
  tradeOffs: readonly DesignConcern[] = [],
): Quality =>
  tradeOffs.some(({ blocking }) => blocking)
    ? "BLOCKING"
    : worstQuality(audit.map(({ severity }) => (severity === "Blocking" ? "BLOCKING" : "CONCERNS")));

export const advisorySchema = z
  .discriminatedUnion("lens", [specialistSchema, masterSchema])
  .superRefine((advisory, context) => {
    const reject = (field: string, message: string) =>
      context.addIssue({ code: "custom", path: [field], message });
    const least = worstQuality([advisory.quality, impliedQuality(advisory.audit, advisory.tradeOffs)]);
    if (least !== advisory.quality) {
      reject("quality", `Quality is ${advisory.quality}, but its findings make it ${least}`);
    }
    if (advisory.execution === "PASS" && advisory.status.failed + advisory.failures.length > 0) {
      reject("execution", "Execution is PASS, but failed tests are reported");
    }
    for (const section of LIST_SECTIONS) {
      if (advisory.notApplicable[section] && advisory[section].length > 0) {
        reject(section, "A section that has entries cannot be N/A");
      }
    }
  });
