import fs from "node:fs";

// Taken at load, before any test can fake the clock or spy on these.
export const { closeSync, existsSync, openSync, readFileSync, readSync, rmSync, writeSync } = fs;
export const { copyFileSync, mkdirSync, renameSync, statSync, writeFileSync } = fs;
export const { parse, stringify } = JSON;
export const {
  setTimeout: realSetTimeout,
  clearTimeout: realClearTimeout,
  setImmediate: realSetImmediate,
} = process.getBuiltinModule("node:timers");
export const now = performance.now.bind(performance);
export const activeResources = process.getActiveResourcesInfo.bind(process);
export const cpuUsage = process.cpuUsage.bind(process);
export const { eventLoopUtilization } = process.getBuiltinModule("node:perf_hooks").performance;

const NAMESPACE = "/proc/self/ns/pid";
export const ownProcess = {
  pid: process.pid,
  namespace: existsSync(NAMESPACE) ? fs.readlinkSync(NAMESPACE) : undefined,
};
