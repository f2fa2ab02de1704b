import * as z from "zod";
import { codeSchema, type RejectionCode } from "../contract/codes.js";
import { header, projectPath, statusSchema } from "../contract/document.js";

export const verificationSchema = z.object({
  ...header("verification"),
  /** Whether the receipt is evidence of a green run on the tree as it is now. */
  valid: z.boolean(),
  /** The file that was verified. Empty where the receipt itself was given. */
  receipt: z.string(),
  /** The status that the receipt claims. */
  status: statusSchema,
  /** True where the receipt is about part of the suite; null where its form does not say. */
  partial: z.boolean().nullable(),
  signature: z.enum(["none", "unchecked", "valid", "invalid"]),
  reasons: z.array(z.object({ code: codeSchema<RejectionCode>(), message: z.string() })),
  /** What has changed since the run, where this machine still has the run's list of files. */
  changedFiles: z.array(projectPath),
  /** What the tests used and this checkout cannot compare, such as another machine's variables. It rejects nothing. */
  uncompared: z.array(z.string()).default([]),
});
export type Verification = z.infer<typeof verificationSchema>;
