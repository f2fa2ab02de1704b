import type { Operation, Shard } from "@truegreen/core/contract";
import type { JudgedMutant } from "@truegreen/core/proof";
import { refuse } from "../../refusal.js";
import type { Focus } from "./focus.js";
import type { Prepared } from "./prepare.js";

export interface ProveRequest extends Operation {
  /** Test files or folders to judge; or production files, to judge by all tests. Default: the project. */
  paths?: readonly string[];
  /** Also settle every expression mutant. */
  mutants?: boolean;
  /** Write the mutants to this file, as mutation-testing-report-schema. Implies `mutants`. */
  mutationReport?: string;
  /** Fail if the tests detect less than this percentage of the mutants. Implies `mutants`. */
  minScore?: number;
  /** Judge only the test at `file:line`, and replay its witness in a plain copy. */
  explain?: string;
  /** Judge only the tests and functions that changed since this git commit. */
  since?: string;
  /** With `since`: run the new tests against the old production code. */
  regression?: boolean;
  shard?: Shard;
  /** Seconds after which to stop, with a warning. Changed and suspect tests come first, and the next proof goes on. */
  budget?: number;
  /** Seconds after which to stop, as BLOCKED. Default: the configuration's. */
  timeout?: number;
  /** The command that runs the tests, in place of the project's test script. */
  command?: readonly string[];
}

type Mutants = readonly Pick<JudgedMutant, "id" | "file">[];
export type ChosenChanges = { only: Mutants } | { except: Mutants };

/** How `rewrite` weighs one version of a test file. */
interface Sample {
  /** The lines of the only tests to judge. Each meets a sample of the changes that it reaches. */
  lines: readonly number[];
  /** In place of that sample, the whole file meets every change that is chosen here. */
  all?: ChosenChanges;
}

export interface SampleRequest extends ProveRequest {
  sample?: Sample;
  focus?: Focus;
  /** For a caller that has begun to instrument the project already. */
  prepared?: Promise<Prepared>;
}

/** Refuses options that make no sense together. */
export function checkOptions(request: ProveRequest): void {
  const { regression, since, explain, shard, paths = [] } = request;
  const mutants = wantsMutants(request);
  const reject = (message: string, hint: string) => refuse("bad-option", message, hint);
  if (regression && since === undefined)
    reject("--regression needs a commit to compare with.", "Add --since REF.");
  if (regression && (mutants || explain))
    reject(
      "--regression breaks no code of its own.",
      "Leave out --mutants, --mutation-report, --min-score and --explain.",
    );
  if (explain !== undefined && !/.:[1-9]\d*$/.test(explain))
    reject(`"${explain}" is not a test's place.`, "Give it as file:line.");
  if (explain && (paths.length > 0 || since || shard || mutants))
    reject("--explain is about one test.", "Leave out the paths, --since, --shard and --mutants.");
}

export const wantsMutants = ({ mutants, mutationReport, minScore }: ProveRequest): boolean =>
  Boolean(mutants) || mutationReport !== undefined || minScore !== undefined;
