import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import os from "node:os";
import type { Instrumenter, InstrumentRequest, Source } from "@truegreen/core/trials";
import manifest from "../../package.json";
import { startWorker, workerPath } from "../threads.js";

type Results = Awaited<ReturnType<Instrumenter["instrument"]>>;

/** Each thread loads the compiler, which pays only for this much source. */
const CHARACTERS_PER_THREAD = 500_000;

/** Prepares source for `prove`, in threads, so that the compiler's memory is free again before any test runs. */
export const sourceInstrumenter = (): Instrumenter => ({
  name: "source",
  apiVersion: 1,
  get fingerprint() {
    return createHash("sha256")
      .update(manifest.version)
      .update(readFileSync(workerPath("instrument")))
      .digest("hex");
  },
  async instrument(sources, request) {
    if (sources.length === 0) return [];
    const size = sources.reduce((sum, { text }) => sum + text.length, 1);
    const threads = Math.min(os.availableParallelism(), Math.ceil(size / CHARACTERS_PER_THREAD));
    const shares = await Promise.all(
      Array.from({ length: threads }, (_, thread) =>
        inThread(
          sources.filter((_, at) => at % threads === thread),
          request,
        ),
      ),
    );
    return sources.map((_, at) => shares[at % threads]?.[Math.floor(at / threads)]);
  },
});

async function inThread(sources: Source[], { root, deadline, signal }: InstrumentRequest): Promise<Results> {
  const results: Results = [];
  const worker = startWorker("instrument", { workerData: { root, sources } });
  worker.on("message", (result: Results[number]) => results.push(result));
  const timer = setTimeout(() => void worker.terminate(), deadline - performance.now());
  try {
    await once(worker, "exit", { signal });
    return results;
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
