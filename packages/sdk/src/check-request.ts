import { LONGEST_SECONDS } from "@truegreen/core/run";
import { describeIssues, refuse } from "@truegreen/engine";
import * as z from "zod";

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

/** Refuses a value that a step would misread. */
export function checkRequest(request: object): void {
  const { error } = requestSchema.safeParse(request);
  if (error) refuse("bad-option", describeIssues(error), "Correct the request.");
}
