import { parentPort, workerData } from "node:worker_threads";
import type { SubjectRequest } from "@truegreen/core/advisory";
import { survey } from "../subject/survey.js";

// Evaluated code may leave a promise rejected. That is its own affair, and the reason for this thread.
process.on("unhandledRejection", () => undefined);

parentPort?.postMessage(survey(workerData as SubjectRequest));
