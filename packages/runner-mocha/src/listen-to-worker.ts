import { writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { reportVariables, workerLog, type Session } from "@truegreen/runner-kit/internal";
import { reportIgnoredRejections } from "./ignored-rejections.js";

/** Writes a module for `--require`, which is the one way into the workers of `--parallel`. */
export function placeWorkerListener({ logDirectory }: Session): string {
  const file = path.join(logDirectory, `mocha-worker-${process.pid}.cjs`);
  const bundle = fileURLToPath(new URL("../dist/mocha-worker.cjs", import.meta.url));
  writeFileSync(
    file,
    `require(${JSON.stringify(bundle)}).listenToWorker(${JSON.stringify(logDirectory)});\n`,
  );
  return file;
}

/** A worker's results reach the main process by themselves. This reports what does not. */
export function listenToWorker(logDirectory: string): void {
  reportIgnoredRejections(workerLog(logDirectory));
  const send = process.send?.bind(process) as (...args: unknown[]) => boolean;
  process.send = (...args: unknown[]) => {
    reportVariables(logDirectory);
    return send(...args);
  };
}
