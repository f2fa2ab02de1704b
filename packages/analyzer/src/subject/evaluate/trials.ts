import vm from "node:vm";
import type { Example } from "@truegreen/core/advisory";
import type { Realm, Step } from "./realm.js";
import { showValue } from "./show-value.js";

/** A call to try, as source. */
export interface Attempt extends Pick<Example, "entry" | "arrange" | "call"> {
  /** Expressions that show the state of the object that is called. */
  readonly reads: readonly string[];
}

export interface Evaluation {
  readonly attempt: Attempt;
  readonly taken: ReadonlySet<number>;
  /** Two trials with the same result have the same key. Undefined where the result is not known. */
  readonly key: string | undefined;
  /** Present where the result is also fit to be expected by a test. */
  readonly example: Example | undefined;
}

/** Results that come of an input of the wrong kind, or from outside the realm. */
const NONSENSE = /\bNaN\b|\[object \w+\]|\\u0000unknown|Invalid Date|"[^",:]*undefined[^",:]*"/;

type Staged = (entry: unknown) => [call: () => unknown, ...reads: (() => unknown)[]];

const scripts = new WeakMap<Attempt, vm.Script>();

function stage(realm: Realm, attempt: Attempt): Staged {
  const { entry, arrange, call, reads } = attempt;
  const thunks = [call, ...reads].map((expression) => `() => ${expression}`).join(", ");
  const script =
    scripts.get(attempt) ?? new vm.Script(`(${entry.name}) => { ${arrange.join(" ")} return [${thunks}]; }`);
  scripts.set(attempt, script);
  return script.runInContext(realm.context) as Staged;
}

/** Tries calls of one module's exports, with one path's change in force if `changed` names one. */
export function runTrials(
  realm: Realm,
  file: string,
  attempts: readonly Attempt[],
  changed?: number,
): Evaluation[] {
  const trials: Evaluation[] = [];
  const { probes } = realm;
  const isSpoilt = () => realm.isSpoilt;

  const step = (attempt: Attempt): Step => {
    let readState: (() => (string | undefined)[]) | undefined;
    let before: (string | undefined)[] = [];
    let isAsync = false;
    return {
      run() {
        probes.start(undefined, Infinity);
        const exports = realm.load(file) as Record<string, unknown>;
        realm.isSpoilt = false;
        probes.start(changed);
        const [call, ...reads] = stage(
          realm,
          attempt,
        )(attempt.entry.exported === "*" ? exports : exports[attempt.entry.exported]);
        readState = () => reads.map((read) => peek(realm, read));
        before = readState();
        probes.start(changed);
        return call();
      },
      began: (promised) => (isAsync = promised),
      ended(outcome) {
        const { taken, lastThrown } = probes;
        const isKnown = !isSpoilt() && readState !== undefined;
        probes.start(changed);
        const state = isKnown ? (readState?.() ?? []) : [];
        const result = isKnown ? resultOf(outcome) : undefined;
        const isMeant = !("error" in outcome) || outcome.error === lastThrown;
        const effects = attempt.reads.flatMap((read, at) => {
          const value = state[at];
          return value !== undefined && value !== before[at] ? [{ read, value }] : [];
        });
        const key = result && JSON.stringify([result, effects]);
        const shown =
          result && ("returns" in result ? result.returns : result.message.replace(/\bundefined\b/g, ""));
        const isFit =
          isMeant &&
          !NONSENSE.test([shown, ...effects.map(({ value }) => value)].join(" ")) &&
          !shown?.includes("\0");
        const { entry, arrange, call } = attempt;
        const example = result && isFit ? { entry, arrange, call, isAsync, result, effects } : undefined;
        trials.push({ attempt, taken, key, example });
      },
    };
  };
  realm.run(attempts.map(step));
  return trials;
}

/** Reads one piece of state. A piece that cannot be read or shown is left out, and spoils nothing. */
function peek(realm: Realm, read: () => unknown): string | undefined {
  const isSpoilt = () => realm.isSpoilt;
  const wasSpoilt = isSpoilt();
  realm.isSpoilt = false;
  try {
    const shown = showValue(read());
    return isSpoilt() || shown?.like ? undefined : shown?.text;
  } catch {
    return undefined;
  } finally {
    realm.isSpoilt = wasSpoilt;
  }
}

function resultOf(outcome: { value: unknown } | { error: unknown }): Example["result"] | undefined {
  if ("value" in outcome) {
    const shown = showValue(outcome.value);
    return shown && { returns: shown.text, like: shown.like };
  }
  const { name, message } = Object(outcome.error) as { name?: unknown; message?: unknown };
  const isError = typeof name === "string" && typeof message === "string";
  return isError && message.length < 300 ? { throws: name, message } : undefined;
}
