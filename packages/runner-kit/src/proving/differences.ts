import type { Json } from "@truegreen/core/trials";
import { stringify } from "./originals.js";
import { plainData } from "./plain-data.js";

/** Looking at a call costs more than most calls do. */
const MOST_CALLS = { inUnbrokenRun: 60, inTrial: 16, forMutant: 200 };

export interface Difference {
  probe: number;
  call: { arguments: Json[]; result: Json; instead: Json };
}

/** Looks for a call whose result a mutant changes. If the mutant survives, that call is the one to assert on. */
export class Differences {
  /** What each call gave with nothing broken, and how often. One whose result varies counts below zero. */
  readonly #usual = new Map<string, { result: Json; times: number }>();
  readonly #spent = new Map<string, number>();
  #calls = 0;
  #found: Difference | undefined;

  constructor(private readonly isProxy: (value: unknown) => boolean) {}

  /** `mutant` is the one that has taken effect, if any has. */
  note(probe: number, result: unknown, args: unknown[], mutant?: string): void {
    if (++this.#calls > (mutant ? MOST_CALLS.inTrial : MOST_CALLS.inUnbrokenRun)) return;
    const spent = mutant ? (this.#spent.get(mutant) ?? 0) : 0;
    if (spent > MOST_CALLS.forMutant) return;
    if (mutant) this.#spent.set(mutant, spent + 1);
    const copy = plainData([result, ...args], this.isProxy);
    if (!Array.isArray(copy)) return;

    const [value = null, ...given] = copy;
    const key = `${probe} ${stringify(given)}`;
    const usual = this.#usual.get(key);
    const isUsual = !usual || stringify(usual.result) === stringify(value);
    if (!mutant)
      this.#usual.set(key, { result: value, times: isUsual ? (usual?.times ?? 0) + 1 : -Infinity });
    // The last to return is the outermost, which is the one that a test can call.
    else if (!isUsual && usual.times > 1)
      this.#found = { probe, call: { arguments: given, result: usual.result, instead: value } };
  }

  /** What was found since the last call. */
  take(): Difference | undefined {
    const found = this.#found;
    [this.#found, this.#calls] = [undefined, 0];
    return found;
  }
}
