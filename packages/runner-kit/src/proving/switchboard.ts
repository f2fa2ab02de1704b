import {
  FAIL_ASSERTIONS,
  GUTS,
  readChange,
  type Change,
  type Gut,
  type Json,
  type Realm,
  type ResultKind,
} from "@truegreen/core/trials";
import { plainData } from "./plain-data.js";

const SAMPLED_CALLS = 6;
const NO_ARGUMENTS: readonly never[] = [];

export interface Listener {
  /** The first time that a probe is passed since the last `take`. */
  onReach?: (probe: number) => void;
  /** The first time that a function gives this kind of result. */
  onResult: (probe: number, kind: ResultKind) => void;
  onCall?: (probe: number, call: { arguments: Json[]; result: Json }) => void;
  /** Each call that could be recorded, with the mutant that has taken effect, unless other code is broken too. */
  onEveryCall?: (probe: number, result: unknown, args: unknown[], mutant?: Change) => void;
  isProxy: (value: unknown) => boolean;
}

/** What instrumented code did between two calls of `take`. */
export interface Activity {
  /** The probes passed, in order. */
  reach: number[];
  /** How many of them came before a test's own work began. Those that it passed again are there twice. */
  setUp?: number;
  /** Assertions whose arguments were ready and whose matcher did not return. */
  failed: number[];
  /** Existence assertions that were given a boolean, and so check a value after all. */
  booleans: number[];
  /** Whether an existence assertion was about a function, which has no value to compare. */
  findsFunction?: boolean;
  /** Assertions that are vacuous in some runs, and were not in this one. */
  effective: number[];
  steps: number;
}

/** Records what instrumented code does, and holds the changes that are switched on. */
export class Switchboard {
  isArmed = false;
  /** The gut of the armed function that was entered last. */
  gut: Gut = "nothing";
  failsAssertions = false;
  /** The armed changes that have taken effect. */
  readonly hit = new Set<Change>();
  steps = 0;
  /** Past this many steps, broken code is taken to be in an endless loop. */
  stepLimit = Infinity;
  /** The test declaration whose arguments were evaluated last. */
  declaration: number | undefined;
  readonly failed = new Set<number>();
  readonly booleans = new Set<number>();
  findsFunction: true | undefined;
  /** The assertions whose next run is vacuous. */
  readonly voided = new Set<number>();
  readonly effective = new Set<number>();
  /** Counts the calls of `take`. */
  epoch = 1;

  #reach: number[] = [];
  #setUp: number | undefined;
  /** Each probe is noted once in a stage. */
  #stage = 1;
  #onlyMutant: Change | undefined;
  readonly #armed = new Map<number, { change: Change; gut: Gut }>();
  /** Spares the hot path a look-up. */
  readonly #isOn: Uint8Array;
  readonly #passedIn: Uint32Array;
  readonly #results = new Map<number, Set<ResultKind>>();
  readonly #calls: Uint8Array;

  constructor(
    size: number,
    private readonly listener: Listener,
  ) {
    this.#passedIn = new Uint32Array(size);
    this.#calls = new Uint8Array(size);
    this.#isOn = new Uint8Array(size);
  }

  arm(changes: readonly Change[]): void {
    for (const probe of this.#armed.keys()) this.#isOn[probe] = 0;
    this.#armed.clear();
    this.hit.clear();
    this.failsAssertions = changes.includes(FAIL_ASSERTIONS);
    for (const change of changes.filter((one) => one !== FAIL_ASSERTIONS)) {
      const { probe, gut = "nothing" } = readChange(change);
      this.#armed.set(probe, { change, gut });
      this.#isOn[probe] = 1;
    }
    this.isArmed = this.#armed.size > 0;
    this.#onlyMutant = changes.length === 1 && /^\d+$/.test(changes.join()) ? changes[0] : undefined;
  }

  /** Reports each function's results anew, for the journal of another test file. */
  forgetResults(): void {
    this.#results.clear();
    this.#calls.fill(0);
  }

  take(): Activity {
    const { steps } = this;
    const activity = {
      reach: this.#reach,
      setUp: this.#setUp,
      failed: [...this.failed],
      booleans: [...this.booleans],
      findsFunction: this.findsFunction,
      effective: [...this.effective],
      steps,
    };
    this.#reach = [];
    this.#setUp = this.findsFunction = undefined;
    this.#stage++;
    this.epoch++;
    this.steps = 0;
    for (const marks of [this.failed, this.booleans, this.voided, this.effective]) marks.clear();
    return activity;
  }

  endSetUp(): void {
    this.#setUp ??= this.#reach.length;
    this.#stage++;
  }

  step(): void {
    if (++this.steps > this.stepLimit) throw new Error("truegreen ended an endless loop.");
  }

  /** Notes that a probe was passed, and says whether it is armed. */
  pass(probe: number): boolean {
    if (this.#passedIn[probe] !== this.#stage) {
      this.#passedIn[probe] = this.#stage;
      this.#reach.push(probe);
      this.listener.onReach?.(probe);
    }
    const armed = this.#isOn[probe] ? this.#armed.get(probe) : undefined;
    if (!armed) return false;
    this.hit.add(armed.change);
    this.gut = armed.gut;
    return true;
  }

  noteResult(probe: number, result: unknown, args: unknown[] | undefined, realm: Realm): void {
    const { onResult, onCall, onEveryCall, isProxy } = this.listener;
    const given =
      args && (onEveryCall || !this.isArmed)
        ? args.slice(0, args.findLastIndex((one) => one !== undefined) + 1)
        : undefined;
    if (given && (!this.isArmed || (this.#onlyMutant && this.hit.size > 0)))
      onEveryCall?.(probe, result, given, this.#onlyMutant);
    if (this.isArmed) return;
    const kind = kindOf(result, realm, isProxy);
    const known = this.#results.get(probe) ?? new Set();
    if (!known.has(kind)) {
      this.#results.set(probe, known.add(kind));
      onResult(probe, kind);
    }
    const calls = this.#calls[probe] ?? SAMPLED_CALLS;
    if (!given || !onCall || calls >= SAMPLED_CALLS) return;
    this.#calls[probe] = calls + 1;
    const copy = plainData([result, ...given], isProxy);
    if (Array.isArray(copy)) onCall(probe, { arguments: copy.slice(1), result: copy[0] ?? null });
  }

  /** The view of one instrumented file, whose probes are numbered from `base`. */
  file(base: number, realm: Realm): FileSwitches {
    return new FileSwitches(this, base, realm);
  }
}

/** The methods that instrumented code calls. */
class FileSwitches {
  constructor(
    private readonly board: Switchboard,
    private readonly base: number,
    private readonly realm: Realm,
  ) {}

  /** Whether a mutant is switched on. */
  on(probe: number): boolean {
    return this.board.pass(this.base + probe);
  }

  /** Whether the function being entered is gutted. */
  enter(probe: number): boolean {
    this.board.step();
    return this.board.pass(this.base + probe);
  }

  gutted(): unknown {
    return GUTS[this.board.gut][1](this.realm);
  }

  returns<Result>(probe: number, result: Result, args?: unknown[]): Result {
    this.board.noteResult(this.base + probe, result, args, this.realm);
    return result;
  }

  /** Gives a member of an enum another value, and counts on from there for those that follow it without their own. */
  member(
    probe: number,
    members: Record<string, unknown>,
    name: string,
    value: string | number,
    followers: number,
  ): void {
    if (!this.on(probe)) return;
    if (typeof value === "string") return void (members[name] = value);
    const names = Object.keys(members).filter((key) => Number.isNaN(Number(key)));
    const moved = names.slice(names.indexOf(name)).slice(0, followers + 1);
    for (const key of moved) Reflect.deleteProperty(members, String(members[key]));
    for (const [at, key] of moved.entries()) Object.assign(members, { [key]: value + at, [value + at]: key });
  }

  loop(): void {
    this.board.step();
  }

  declare(probe: number): void {
    this.board.declaration = this.base + probe;
  }

  /** Where a test's own work begins. */
  begin(): void {
    this.board.endSetUp();
  }

  subject<Value>(probe: number, value: Value): Value {
    if (typeof value === "boolean") this.board.booleans.add(this.base + probe);
    if (typeof value === "function" || value === "function") this.board.findsFunction = true;
    return value;
  }

  /** The same for an assertion that waits for a promise. */
  promised<Value>(probe: number, value: Value): Value {
    const note = (result: unknown) => void this.subject(probe, result);
    if (value instanceof this.realm.Promise || value instanceof Promise) value.then(note, () => undefined);
    return value;
  }

  /** Spread after an assertion's last argument: from here on, an error is the assertion's own. */
  ready(probe: number, isInCatch = false): readonly never[] {
    this.throws(probe, undefined);
    // An assertion on a caught error may be the very thing that swallows another's failure.
    if (!this.board.failsAssertions || isInCatch) return NO_ARGUMENTS;
    this.board.hit.add(FAIL_ASSERTIONS);
    throw new this.realm.Error("truegreen made this assertion fail.");
  }

  /** An assertion that is awaited has not failed while it is pending. */
  awaits(probe: number, result: unknown): unknown {
    const { board } = this;
    const { epoch } = board;
    board.failed.delete(this.base + probe);
    return this.realm.Promise.resolve(result).catch((error: unknown) => {
      // The run that waited for it may have been given up since.
      if (board.epoch === epoch) board.failed.add(this.base + probe);
      throw error;
    });
  }

  /** What a default argument gives or a callback throws, where that makes an assertion vacuous. */
  voids<Value>(probe: number, value: Value): Value {
    this.board.voided.add(this.base + probe);
    return value;
  }

  /** What a test goes through for the second time. A list starts again, and an iterator does not. */
  iterates<Items>(probe: number, items: Items): Items {
    return "next" in Object(items) ? this.voids(probe, items) : items;
  }

  passed<Result>(probe: number, result: Result, canBeVoided = false): Result {
    const { failed, voided, effective } = this.board;
    failed.delete(this.base + probe);
    if (canBeVoided && !voided.delete(this.base + probe)) effective.add(this.base + probe);
    return result;
  }

  throws<Thrown>(probe: number, error: Thrown): Thrown {
    this.board.pass(this.base + probe);
    this.board.failed.add(this.base + probe);
    return error;
  }
}

function kindOf(value: unknown, realm: Realm, isProxy: Listener["isProxy"]): ResultKind {
  if (value === undefined || value === null) return "absent";
  if (typeof value === "boolean") return value ? "true" : "false";
  const type = typeof value;
  if (type === "number" || type === "string" || type === "function") return type;
  if (type !== "object") return "other";
  if (isProxy(value)) return "object";
  if (value instanceof realm.Promise || value instanceof Promise) return "promise";
  if (Object.hasOwn(value, "$$typeof")) return "element";
  return Array.isArray(value) ? "array" : "object";
}
