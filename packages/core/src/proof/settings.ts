import * as z from "zod";
import { glob } from "../contract/document.js";

export const proofSettings = {
  /** Globs that say which files `prove` may break, in place of every source file that is not test code. */
  production: z.array(glob).optional(),
};
