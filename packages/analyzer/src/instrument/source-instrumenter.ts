import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import os from "node:os";
import { Worker } from "node:worker_threads";
import type { Instrumenter, Source } from "@truegreen/core/trials";
import manifest from "../../package.json";
import { workerPath } from "../worker-path.js";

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
  async instrument(sources) {
    if (sources.length === 0) return [];
    const size = sources.reduce((sum, { text }) => sum + text.length, 1);
    const threads = Math.min(os.availableParallelism(), Math.ceil(size / CHARACTERS_PER_THREAD));
    const shares = await Promise.all(
      Array.from({ length: threads }, (_, thread) =>
        inThread(sources.filter((_, at) => at % threads === thread)),
      ),
    );
    return sources.flatMap((_, at) => shares[at % threads]?.[Math.floor(at / threads)] ?? []);
  },
});

async function inThread(workerData: Source[]): Promise<Results> {
  const worker = new Worker(workerPath("instrument"), { workerData, execArgv: [] });
  try {
    const [results] = (await once(worker, "message")) as [Results];
    return results;
  } finally {
    await worker.terminate();
  }
}
