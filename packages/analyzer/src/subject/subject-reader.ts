import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import module from "node:module";
import { Worker } from "node:worker_threads";
import type { SubjectFacts, SubjectReader } from "@truegreen/core/advisory";
import { workerPath } from "../worker-path.js";

const MOST_MEGABYTES = 2048;
/** Syntax trees last, so in a small nursery they would be copied again and again. */
const YOUNG_MEGABYTES = 192;

/** A thread does not inherit the compile cache that Node 22 and later may keep for its host. */
const compileCache = () => (module as { getCompileCacheDir?: () => string }).getCompileCacheDir?.() ?? "";

/** Reads production code in a thread of its own, beside whatever else the host is doing. */
export const subjectReader = (): SubjectReader => ({
  name: "source",
  apiVersion: 1,
  get fingerprint() {
    return createHash("sha256")
      .update(readFileSync(workerPath("subject")))
      .digest("hex");
  },
  async read({ signal, ...workerData }) {
    signal?.throwIfAborted();
    const worker = new Worker(workerPath("subject"), {
      workerData,
      execArgv: [],
      env: { ...process.env, NODE_COMPILE_CACHE: compileCache() },
      resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES, maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
    });
    try {
      const [facts] = (await once(worker, "message", { signal })) as [SubjectFacts];
      return facts;
    } finally {
      await worker.terminate();
    }
  },
});
