import { createRequire } from "node:module";
import path from "node:path";
import { WATCH_MODULE, type Watch } from "@truegreen/core/sandbox";

/**
 * Puts what this process loads and reads down to one test file, until the result is called. Only a runner that
 * isolates test files within one process needs it.
 */
export function beginGroup(logDirectory: string, testFile: string): () => void {
  const module = path.join(logDirectory, WATCH_MODULE);
  const watch = createRequire(module)(module) as Watch | undefined;
  return watch?.beginGroup(testFile) ?? (() => undefined);
}
