export type { CaughtBug, Rewrite, RewriteAttempt, RewrittenFile } from "@truegreen/core";
export type { RewriteRequest } from "../steps/rewrite.js";
