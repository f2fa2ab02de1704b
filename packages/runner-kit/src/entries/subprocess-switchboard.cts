// Loaded by instrumented code in a process or thread that runs no tests: most often, one that a test started.
import { appendFileSync } from "node:fs";
import { types } from "node:util";
import { SHARED, type Change } from "@truegreen/core/trials";
import { Switchboard } from "../proving/switchboard.js";

/** There is no measure here of what sound code takes. */
const STEP_LIMIT = 50_000_000;

export function openSwitchboard(size: number, elsewhere: string): Switchboard {
  const [, changes, report = elsewhere] = /^(\S*) (.+)$/s.exec(process.env[SHARED.variable] ?? "") ?? [];
  const write = (line: string) => appendFileSync(report, `${line}\n`);
  const board = new Switchboard(size, {
    isProxy: types.isProxy,
    onReach: (probe) => write(String(probe)),
    onResult: (probe, kind) => write(`${probe} ${kind}`),
  });
  if (changes) {
    board.arm(changes.split(",") as Change[]);
    board.stepLimit = STEP_LIMIT;
  }
  return board;
}
