import { parentPort, workerData } from "node:worker_threads";
import type { Source } from "@truegreen/core/proving";
import { instrument } from "../instrument/instrument.js";

parentPort?.postMessage((workerData as Source[]).map(instrument));
