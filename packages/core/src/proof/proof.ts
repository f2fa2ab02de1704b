import { z } from "zod";
import { header, lineNumber, projectPath } from "../document.js";

const place = { file: projectPath, line: lineNumber };

export const proofSchema = z.object({
  ...header("proof"),
  tests: z.array(
    z.object({
      ...place,
      /** The test's own title. */
      name: z.string(),
      verdict: z.enum(["proven", "hollow", "weak", "inconclusive"]),
      /** The change to production code that made one of the test's assertions fail. */
      witness: z.object({ ...place, change: z.string() }).nullable(),
      /** Why the test is not proven. */
      reason: z.string().optional(),
    }),
  ),
  functions: z.array(
    z.object({
      ...place,
      name: z.string(),
      verdict: z.enum(["tested", "pseudo-tested", "uncovered", "inconclusive"]),
    }),
  ),
  mutants: z.array(
    z.object({
      ...place,
      change: z.string(),
      status: z.enum(["killed", "survived", "no-coverage", "timeout", "inconclusive"]),
    }),
  ),
});
export type Proof = z.infer<typeof proofSchema>;
