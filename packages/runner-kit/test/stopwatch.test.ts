import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { startStopwatch } from "../src/proving/stopwatch.js";

it("counts waiting as a cost, but not the time in which the process was held up", async () => {
  const waiting = startStopwatch();
  await setTimeout(300);
  expect(waiting().costMs).toBeGreaterThan(100);

  const heldUp = startStopwatch();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  const { durationMs, costMs } = heldUp();
  expect(costMs).toBeLessThan(durationMs / 2);
});
