import type { EventLog } from "@truegreen/runner-kit";
import { describeMochaError } from "./report-run.js";

/**
 * Mocha listens for unhandled rejections, which keeps Node from ending the process, and then drops them. An assertion
 * that nobody awaited fails in just this way.
 */
export function reportIgnoredRejections(log: EventLog): void {
  const internals = process as unknown as { emit: (...args: unknown[]) => boolean };
  const { emit } = internals;
  internals.emit = (...args) => {
    const isHeard = emit.apply(process, args);
    const [name, reason] = args;
    // Mocha passes a rejection on to the project's own listeners. Here there were none.
    if (name !== "unhandledRejection" || isHeard) return isHeard;
    const error = describeMochaError(reason);
    if (/^\w*Assert/.test(error.message)) log({ type: "failure", of: "unhandled", error });
    else {
      const message =
        "A promise was rejected with no handler, and Mocha ignored it. Await it, or catch its error.";
      log({ type: "warning", code: "ignored-rejection", message });
    }
    return isHeard;
  };
}
