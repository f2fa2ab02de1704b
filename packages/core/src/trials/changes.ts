import type { FunctionProbe } from "./probes.js";

/** The constructors of the context that the code runs in. Jest gives each test file its own. */
export type Realm = Pick<typeof globalThis, "Array" | "Object" | "Promise" | "Error">;

export const WRONG_TEXT = "truegreen";
const { random } = Math;

/** Each way to gut a function: the statement that replaces its body, and what that does. */
export const GUTS = {
  nothing: ["", () => undefined],
  true: ["return true;", () => true],
  false: ["return false;", () => false],
  number: ["return -7;", () => -7],
  zero: ["return 0;", () => 0],
  text: [`return "${WRONG_TEXT}";`, () => WRONG_TEXT],
  "empty-text": ['return "";', () => ""],
  "empty-list": ["return [];", (realm) => realm.Array.of()],
  list: [`return ["${WRONG_TEXT}"];`, (realm) => realm.Array.of(WRONG_TEXT)],
  object: ["return {};", (realm) => new realm.Object()],
  function: ["return () => {};", () => () => undefined],
  promise: [`return Promise.resolve("${WRONG_TEXT}");`, (realm) => realm.Promise.resolve(WRONG_TEXT)],
  "random-number": ["return Math.random();", () => random()],
  "random-text": ["return String(Math.random());", () => String(random())],
  throw: [
    `throw new Error("${WRONG_TEXT}");`,
    (realm) => {
      throw new realm.Error(WRONG_TEXT);
    },
  ],
} satisfies Record<string, [source: string, act: (realm: Realm) => unknown]>;
export type Gut = keyof typeof GUTS;
export const GUT_NAMES = Object.keys(GUTS) as Gut[];

/** A mutant's number, a function's number with a gut, or the failure of every assertion. */
export type Change = `${number}` | `${number}:${Gut}` | typeof FAIL_ASSERTIONS;
export const FAIL_ASSERTIONS = "fail";

export const mutation = (probe: number): Change => `${probe}`;
export const gutting = (probe: number, gut: Gut): Change => `${probe}:${gut}`;

export function readChange(change: Change): { probe: number; gut?: Gut } {
  const [probe, gut] = change.split(":");
  return { probe: change === FAIL_ASSERTIONS ? -1 : Number(probe), gut: gut as Gut | undefined };
}

/** The values that stand in for each kind of result. */
const WRONG_VALUES = {
  true: ["false"],
  false: ["true"],
  number: ["number", "zero"],
  string: ["text", "empty-text"],
  array: ["empty-list", "list"],
  object: ["object"],
  // React refuses to render `{}`, and a crash shows nothing about a test.
  element: ["text"],
  function: ["function"],
  promise: ["promise"],
  absent: ["text"],
  other: [],
} satisfies Record<string, Gut[]>;
export type ResultKind = keyof typeof WRONG_VALUES;

/** The guts that some test must notice for a function to count as tested. */
export function decidingGuts(probe: FunctionProbe, results: Iterable<ResultKind> = []): Gut[] {
  if (probe.markup) return ["text", "nothing"];
  if (!probe.returnsValue) return ["nothing"];
  return [...new Set<Gut>([...results].flatMap((kind) => WRONG_VALUES[kind])), "nothing"];
}

/** For tests that expect no value, the same value twice, or no error. They say nothing of the function. */
export function furtherGuts(probe: FunctionProbe, results: ReadonlySet<ResultKind> = new Set()): Gut[] {
  if (probe.markup) return [];
  return [
    ...(results.has("number") ? (["random-number"] as const) : []),
    ...(results.has("string") ? (["random-text"] as const) : []),
    ...(results.size === 0 && probe.kept === undefined ? (["text"] as const) : []),
    "throw",
  ];
}

/** Whether a failure shows the very value that the change planted. The sandbox's folder has our name too. */
export function quotesChange(message: string, change: Change): boolean {
  const planted = readChange(change).gut === "number" ? /(?<![\w.])-7(?![\w.])/ : /(?<![./])truegreen(?!-)/;
  return planted.test(message);
}

export const isDeciding = (gut: Gut): boolean => gut !== "throw" && !gut.startsWith("random");
