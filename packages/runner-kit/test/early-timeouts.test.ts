import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { fireTimeoutsEarly, watchTimeouts } from "../src/proving/early-timeouts.js";

const INSTANT = { durationMs: 0, idleMs: 0 };

it("fires long timeouts early and in their order, but not a cancelled one or the runner's own", async () => {
  const global = { setTimeout };
  const fired: number[] = [];
  const set = (ms: number) => global.setTimeout(() => fired.push(ms), ms).unref();
  watchTimeouts(global);
  onTestFinished(fireTimeoutsEarly({ steps: 0 }, INSTANT, { limitMs: 4700, isHasty: false }));

  clearTimeout(set(4600));
  for (const ms of [4800, 4700, 20, 4650]) set(ms);
  const last = new Promise((resolve) => global.setTimeout(resolve, 4900, "hurried"));

  expect(await Promise.race([last, sleep(4500, "late", { ref: false })])).toBe("hurried");
  expect(fired).toEqual([20, 4650, 4800]);
});

it("fires the runner's own timeout early where it is asked to be hasty", async () => {
  const global = { setTimeout };
  watchTimeouts(global);
  onTestFinished(fireTimeoutsEarly({ steps: 0 }, INSTANT, { limitMs: 4700, isHasty: true }));

  const limit = new Promise((resolve) => global.setTimeout(resolve, 4700, "hurried"));

  expect(await Promise.race([limit, sleep(4500, "late", { ref: false })])).toBe("hurried");
});
