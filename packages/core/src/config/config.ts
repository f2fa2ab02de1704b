import * as z from "zod";
import { advisorySettings } from "../advisory/settings.js";
import { auditSettings } from "../audit/settings.js";
import { glob, projectPath } from "../contract/document.js";
import { reviewSettings } from "../models/settings.js";
import { proofSettings } from "../proof/settings.js";
import { runSettings } from "../run/settings.js";
import { sandboxSettings } from "../sandbox/settings.js";

/** `truegreen.config.yaml` or `.json`. Every key is optional, and an unknown one is an error. */
export const configSchema = z.strictObject({
  /** Globs that say which files are tests, in place of the usual names. */
  include: z.array(glob).optional(),
  /** Globs of files that are never tests. */
  exclude: z.array(glob).default([]),
  /** A module of the project's that exports adapters and rules. */
  plugin: projectPath.optional(),
  ...runSettings,
  ...auditSettings,
  ...proofSettings,
  ...sandboxSettings,
  ...reviewSettings,
  ...advisorySettings,
});

export type Config = z.output<typeof configSchema>;
export type ConfigInput = z.input<typeof configSchema>;
