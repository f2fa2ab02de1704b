import * as z from "zod";
import { backendSchema } from "./backend.js";

const modelName = z.string().min(1);

export const reviewSettings = {
  /** The models that may be called, by the names that `quorum` and `stages` use. */
  models: z.record(modelName, backendSchema).default({}),
  quorum: z
    .strictObject({
      /** Default: every model. */
      reviewers: z.array(modelName).optional(),
      /** How many reviewers must answer for a PASS. */
      minAvailable: z.int().positive().default(1),
      /** Where the report is saved. Default: `quorum-test-latest.md` in the output folder. */
      artifact: z.string().min(1).optional(),
    })
    .prefault({}),
  /** Which model does which job. */
  stages: z
    .strictObject({
      classification: modelName.optional(),
      detection: modelName.optional(),
      synthesis: modelName.optional(),
      rewrite: modelName.optional(),
      advice: modelName.optional(),
    })
    .default({}),
};
