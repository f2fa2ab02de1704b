import * as z from "zod";
import { prioritySchema } from "./finding.js";

export const auditSettings = {
  /** A file with a P1 finding needs a rewrite below this effectiveness. */
  threshold: z.number().min(0).max(100).default(95),
  /** A rule's priority, in place of its own. */
  rules: z.record(z.string(), z.union([prioritySchema, z.literal("off")])).default({}),
  /** The file of accepted findings. Default: `truegreen.baseline.json`, where it exists. */
  baseline: z.union([z.string().min(1), z.literal(false)]).optional(),
  /** Whether a test may replace the project's own code with a double. Read by the design rules. */
  ownCodeDoubles: z.enum(["waiver", "allow", "forbid"]).default("waiver"),
};
