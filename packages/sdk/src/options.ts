// What `createTruegreen` takes.
import type { CustomRule } from "@truegreen/analyzer";
import { prioritySchema, ruleTraitsSchema, type Analyzer } from "@truegreen/core/audit";
import * as z from "zod";
import type { AdapterOptions } from "./adapters.js";
import { aFunction, anObject, exactly, flag, text, texts, type Fields, type Lenient } from "./fields.js";
import type { ProjectOptions } from "./load-project.js";

/** The project, and any adapters that replace the defaults. */
export type TruegreenOptions = Lenient<ProjectOptions & AdapterOptions>;

/** A rule may keep state of its own, so it may have more fields than these. */
const ruleFields: Fields<CustomRule> = {
  name: z.string().min(1),
  priority: prioritySchema,
  summary: z.string(),
  reason: z.string(),
  traits: exactly(ruleTraitsSchema.shape).optional(),
  version: text,
  check: aFunction,
};

/** No gate knows another priority, so the findings of such a rule would never count. */
const rankedRules = z.object({ rules: z.array(z.object({ priority: prioritySchema })) });

/** A new option does not compile until it stands here. */
export const OPTION_FIELDS: Fields<TruegreenOptions> = {
  analyzer: (rankedRules as z.ZodType as z.ZodType<Analyzer>).optional(),
  cache: flag,
  config: z.union([z.string(), anObject]).optional(),
  cwd: text,
  instrumenter: anObject.optional(),
  keyVariables: texts,
  models: anObject.optional(),
  outDir: text,
  plugin: flag,
  probe: anObject.optional(),
  reader: anObject.optional(),
  repairer: anObject.optional(),
  rules: z.array(z.object(ruleFields)).optional(),
  runners: z.array(anObject).optional(),
  subjectReader: anObject.optional(),
};
