import * as z from "zod";
import { glob, projectPath } from "../contract/document.js";

/** Timers overflow past about 24 days. */
export const LONGEST_SECONDS = 2_000_000;

const shellLine = z.string().trim().min(1);

export const runSettings = {
  /** The test command, in place of the `test` script; or one for each package's folder, where false means none. */
  command: z
    .union([shellLine, z.record(projectPath, z.union([shellLine, z.literal(false)]))], {
      error: "Give one line of text, or a line or false for each package's folder",
    })
    .optional(),
  /** The TAP or JUnit files, or folders of them, that the test command writes for a runner with no adapter. */
  reports: z.array(projectPath).default([]),
  /** Seconds that a step may take. */
  timeout: z.number().positive().max(LONGEST_SECONDS).default(1800),
  /** The script that compiles or type-checks the project, or false for none. */
  precheck: z.union([z.string().min(1), z.literal(false)]).optional(),
  /** Skips that are listed in the receipt but give no warning. */
  acknowledgedSkips: z
    .array(z.strictObject({ file: glob, test: z.string().optional(), reason: z.string().trim().min(1) }))
    .default([]),
  /** Globs of the test files that another command runs, by that command. They give no warning for not running. */
  otherCommands: z.record(z.string().trim().min(1), z.array(glob)).default({}),
  /** Files that must be there after the run; the receipt holds their hashes. */
  artifacts: z.array(projectPath).default([]),
  /** Globs of the files where the program starts, beside those that package.json and the usual names show. */
  entryPoints: z.array(glob).default([]),
};
