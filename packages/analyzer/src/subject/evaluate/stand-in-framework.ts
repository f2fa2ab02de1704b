import { HOOKS, SUITES, TESTS, TYPE_ASSERTIONS } from "../../libraries/vocabulary.js";
import type { Realm } from "./realm.js";

export type Callback = (...args: unknown[]) => unknown;

/** One run of a test with its hooks, or with no `body`, something that all tests of the file depend on. */
export interface Job {
  readonly body?: Callback;
  readonly callbacks: readonly Callback[];
}

const nothing = () => undefined;

/** Enough of Jest, Vitest and node:test to run a test's code. It judges no assertion. */
export function standInFramework(realm: Realm, queue: Job[]) {
  const sink = sinkOf(realm);
  let around = { before: [] as Callback[], after: [] as Callback[] };

  const declarer = (declare: (run: Callback, body: Callback) => void) => {
    const bodyIn = (args: unknown[]) =>
      args.findLast((arg): arg is Callback => typeof arg === "function") ?? nothing;
    const plain = (...args: unknown[]) => declare(bodyIn(args), bodyIn(args));
    const table =
      (spreads: boolean) =>
      (rows: unknown[]) =>
      (...args: unknown[]) => {
        if ("raw" in rows) realm.giveUp();
        const body: Callback = bodyIn(args);
        for (const row of rows)
          declare(() => body(...(spreads && Array.isArray(row) ? (row as unknown[]) : [row, sink])), body);
      };
    const same = {
      only: plain,
      concurrent: plain,
      sequential: plain,
      fails: plain,
      skipIf: () => plain,
      runIf: () => plain,
    };
    return Object.assign(plain, same, { each: table(true), for: table(false), skip: nothing, todo: nothing });
  };
  const test = declarer((run, body) =>
    queue.push({ body, callbacks: [...around.before, run, ...around.after] }),
  );
  const describe = declarer((run) => {
    const outer = around;
    around = { before: [...outer.before], after: [...outer.after] };
    run(sink);
    around = outer;
  });
  const once = (hook: Callback) => queue.push({ callbacks: [hook] });
  const doubles = doublesOf(realm, sink);
  const hooks = {
    beforeAll: once,
    afterAll: once,
    beforeEach: (hook: Callback) => around.before.push(hook),
    afterEach: (hook: Callback) => around.after.push(hook),
  };
  const names = [
    ...[...TESTS].map(([name, mode]) => [name, mode === "skip" ? nothing : test] as const),
    ...[...SUITES].map(([name, mode]) => [name, mode === "skip" ? nothing : describe] as const),
    ...[...HOOKS].map(([name, kind]) => [name, hooks[kind]] as const),
    ...[...TYPE_ASSERTIONS].map((name) => [name, sink] as const),
  ];
  return {
    ...Object.fromEntries<unknown>(names),
    test,
    expect: sink,
    assert: sink,
    vi: doubles,
    jest: doubles,
    mock: doubles,
  };
}

/** Takes any chain of members and calls, and runs the functions that it is given, as `toThrow` would. */
function sinkOf(realm: Realm): Callback {
  const sink: Callback = new Proxy(nothing, {
    get(_, key) {
      // A loop that walks up from one member to the next would never end.
      realm.probes.tick();
      if (key === "mock") realm.giveUp();
      return key === "then" || typeof key === "symbol" ? undefined : sink;
    },
    apply(_, __, args: unknown[]) {
      for (const arg of args) {
        try {
          if (typeof arg === "function" && !("mock" in arg)) (arg as Callback)(sink);
        } catch {
          // The test expects this, or the real run has reported it.
        }
      }
      return sink;
    },
  });
  return sink;
}

/** Plain mock functions are followed. Any other double ends the replay of its test. */
function doublesOf(realm: Realm, sink: Callback): object {
  function fn(given: Callback = nothing) {
    let behavior = given;
    const mock = { calls: [] as unknown[][] };
    const behave = (next: Callback) => ((behavior = next), double);
    const double: Callback = Object.assign(
      (...args: unknown[]) => {
        mock.calls.push(args);
        return behavior(...args);
      },
      { mock, mockImplementation: behave, mockReturnValue: (value: unknown) => behave(() => value) },
    );
    return double;
  }
  const spyOn = (owner: unknown) => (owner === realm.context.console ? sink : realm.giveUp());
  const known: Record<string | symbol, unknown> = {
    fn,
    spyOn,
    clearAllMocks: nothing,
    restoreAllMocks: nothing,
    useRealTimers: nothing,
  };
  return new Proxy(known, { get: (_, key) => known[key] ?? realm.giveUp() });
}
