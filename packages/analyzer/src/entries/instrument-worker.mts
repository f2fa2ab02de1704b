import { parentPort, workerData } from "node:worker_threads";
import type { Source } from "@truegreen/core/trials";
import { instrument } from "../instrument/instrument.js";

parentPort?.postMessage((workerData as Source[]).map(instrument));
