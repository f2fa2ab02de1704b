import type { Check } from "@truegreen/core";
import { check, type CheckRequest } from "@truegreen/engine";
import type { TruegreenOptions } from "../create-truegreen.js";
import { step, type Outcome } from "../step.js";
import { auditProject } from "./audit.js";
import { proveProject } from "./prove.js";
import { reviewProject } from "./review.js";
import { rewriteProject } from "./rewrite.js";
import { runProject } from "./run.js";

export interface CheckMethods {
  /** Runs the tests, audits them, and gives one status. */
  check(request?: CheckRequest): Outcome<Check>;
}

export const checkMethods = (options: TruegreenOptions): CheckMethods => ({
  check: (request = {}) =>
    step(options, request, (project) =>
      check(
        project,
        {
          run: (asked) => runProject(project, options, asked),
          audit: (asked) => auditProject(project, options, asked),
          prove: (asked) => proveProject(project, options, asked),
          review: (asked) => reviewProject(project, options, asked),
          rewrite: (asked) => rewriteProject(project, options, asked),
        },
        request,
      ),
    ),
});
