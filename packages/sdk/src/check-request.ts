import { LONGEST_SECONDS, type Port } from "@truegreen/core/internal";
import { describeIssues, refuse } from "@truegreen/engine";
import * as z from "zod";
import type { TruegreenOptions } from "./create-truegreen.js";

const seconds = z.number().positive().max(LONGEST_SECONDS);
const words = z.array(z.string());

/** The fields that several steps share. The command line has checked them already; a host may not have. */
const requestSchema = z
  .object({
    paths: words,
    command: words,
    timeout: seconds,
    budget: seconds,
    repeat: z.int().nonnegative(),
    shard: z
      .object({ index: z.int().positive(), total: z.int() })
      .refine(({ index, total }) => index <= total, "Count shards from 1 to their total"),
  })
  .partial();

/** Refuses a value that a step would misread, and an adapter that was written for another release. */
export function checkRequest(
  { runners = [], probe, analyzer, models = {} }: TruegreenOptions,
  request: object,
): void {
  const { error } = requestSchema.safeParse(request);
  if (error) refuse("bad-option", describeIssues(error), "Correct the request.");
  for (const adapter of [...runners, probe, analyzer, ...Object.values(models)]) {
    const { name, apiVersion = 1 } = Object(adapter) as Pick<Port, "name"> & { apiVersion?: number };
    if (apiVersion === 1) continue;
    const message = `The adapter ${name} has apiVersion ${apiVersion}; this release takes 1.`;
    refuse("bad-option", message, "Upgrade truegreen.");
  }
}
