import { parentPort, workerData } from "node:worker_threads";
import type { Source } from "@truegreen/core/trials";
import { instrument } from "../instrument/instrument.js";

const { root, sources } = workerData as { root: string; sources: Source[] };
for (const source of sources) parentPort?.postMessage(instrument(source, root));
