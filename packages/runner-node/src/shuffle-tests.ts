import { setImmediate } from "node:timers";
import { shuffled } from "@truegreen/runner-kit";
import { onTestCreated } from "./on-test-created.js";

interface Test {
  parent?: Test | null;
  start?: (this: Test) => Promise<unknown> | undefined;
}

/** node:test 20 to 24 cannot shuffle, so the tests that a suite starts together are started in another order. */
export function shuffleTests(seed: number): void {
  const hook = onTestCreated((test) => {
    hook.disable();
    deferStarts(Object.getPrototypeOf(test) as Test, seed);
  });
}

function deferStarts(prototype: Test, seed: number): void {
  const { start } = prototype;
  if (!start) return;
  let waiting: (() => void)[] = [];
  prototype.start = function () {
    const { parent } = this;
    // Subtests are steps of one test, and files have processes of their own.
    const isStep = parent?.parent && parent.constructor.name !== "Suite";
    if (isStep || this.constructor.name === "FileTest") return start.call(this);
    if (waiting.length === 0) {
      setImmediate(() => {
        const batch = shuffled(waiting, seed);
        waiting = [];
        for (const begin of batch) begin();
      });
    }
    return new Promise((resolve) => waiting.push(() => resolve(start.call(this))));
  };
}
