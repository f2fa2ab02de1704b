import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { SubjectFacts, SubjectReader } from "@truegreen/core/advisory";
import { startWorker, workerPath } from "../threads.js";

const MOST_MEGABYTES = 2048;
/** Syntax trees last, so in a small nursery they would be copied again and again. */
const YOUNG_MEGABYTES = 192;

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
    const worker = startWorker("subject", {
      workerData,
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
