import * as z from "zod";

/** What other steps need to know of a rule's findings. */
export const ruleTraitsSchema = z.object({
  /**
   * What a finding says of its tests. A witness refutes `cannot-fail`, and `asserts-nothing` too. A `weak` test
   * proves less than it claims, whatever the finding's priority.
   */
  claim: z.enum(["cannot-fail", "asserts-nothing", "weak"]).optional(),
  /** Where the test's other assertions hold, a finding says only that one line does nothing. */
  isAboutOneLine: z.boolean().optional(),
  /** Its findings say that something is not there, which reading can get wrong. So the brake applies to them. */
  restsOnAbsence: z.boolean().optional(),
  /** For a rule about skipped, focused or planned tests: its severity in the logs. */
  marker: z.enum(["high", "medium", "low"]).optional(),
  /** The principles of good tests that advice says it breaks. Default: `self-checking`. */
  principles: z.array(z.string()).optional(),
  /** Though it fires no gate, it makes a suite flaky or misleading, so advice puts it first. */
  blocksAdvice: z.boolean().optional(),
  /** Hard-wired production code can force it on a test, so advice looks for that cause. */
  mayBeForced: z.boolean().optional(),
});
export type RuleTraits = z.infer<typeof ruleTraitsSchema>;
