import type { Call, Test } from "../model/model.js";
import { isStatic, type Value } from "../model/value.js";
import { wordsIn } from "../source/words.js";

const SET_UP = /^(dialect|driver|engine|platform|supports?|supported|runtime|backend|env|version)$/;

/** Whether a piece of code asks how things are set up, and not what the code under test did. */
export const asksSetUp = (code: string): boolean => wordsIn(code).some((word) => SET_UP.test(word));

/** Whether a call works something out for this test. A first call with no arguments only fetches a table or a setting. */
export function isStep({ calls }: Test, call: Call): boolean {
  const isOwn = ({ phase, direct, target }: Call) => phase === "test" && direct && target !== "library";
  return isOwn(call) && (call.args.length > 0 || calls.find(isOwn) !== call);
}

/**
 * Whether a value is read from the result of a step, as opposed to merely coming after one. With `length`, the step must
 * decide how many elements a collection has, and not only what they are.
 */
export function readsResult(test: Test, start: Value, part: "any" | "length" = "any"): boolean {
  const values = new Set([start]);
  for (const { call, within, from, thing } of values) {
    if (call && call.phase !== "test") continue;
    if (call && isStep(test, call) && !asksSetUp(call.name)) return true;
    // The calls that a double has had, or a list that callbacks fill.
    if (thing.recordOf ?? (thing.kind === "array" && thing.node && thing.touched)) return true;
    const name = call?.callee.thing.name;
    const sources = call && name?.kind === "library" && isStatic(name) ? call.args : within ? [within] : from;
    for (const source of part === "length" ? sources.slice(0, 1) : sources) values.add(source);
  }
  return false;
}
