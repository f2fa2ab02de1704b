import * as z from "zod";
import { architectureSchema } from "./design.js";

export const advisorySettings = {
  advise: z
    .strictObject({
      /** What the code is mostly made of, in place of what `advise --design` would judge. */
      architecture: architectureSchema.optional(),
      /** The most new tests that one plan specifies. */
      specifications: z.int().min(0).max(1000).default(25),
    })
    .prefault({}),
};
