import type { Operation, TruegreenError } from "@truegreen/core";
import { attempt, type Project } from "@truegreen/engine";
import type { ResultAsync } from "neverthrow";
import { checkRequest } from "./check-request.js";
import type { TruegreenOptions } from "./create-truegreen.js";
import { loadProject } from "./load-project.js";

/** A document, or the reason why there can be none. It never rejects. */
export type Outcome<Document> = ResultAsync<Document, TruegreenError>;

/** Loads the project afresh and does one step's work on it. */
export const step = <Document>(
  options: TruegreenOptions,
  request: Operation,
  work: (project: Project) => Promise<Document>,
): Outcome<Document> =>
  attempt(async () => {
    checkRequest(options, request);
    return work(await loadProject(options));
  }, request.signal);
