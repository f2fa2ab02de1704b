import * as z from "zod";
import { glob, projectPath } from "../document.js";

export const runSettings = {
  /** Seconds that a step may take. */
  timeout: z.number().positive().max(2_000_000).default(1800),
  /** The script that compiles or type-checks the project, or false for none. */
  precheck: z.union([z.string().min(1), z.literal(false)]).optional(),
  /** Skips that are listed in the receipt but give no warning. */
  acknowledgedSkips: z
    .array(z.strictObject({ file: glob, test: z.string().optional(), reason: z.string().trim().min(1) }))
    .default([]),
  /** Files that the run must produce; the receipt holds their hashes. */
  artifacts: z.array(projectPath).default([]),
  /** Globs of the files where the program starts, beside those that package.json and the usual names show. */
  entryPoints: z.array(glob).default([]),
};
