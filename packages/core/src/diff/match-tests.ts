import { fullTitle } from "../project/test-id.js";
import { groupBy } from "../text/lists.js";
import type { AssertionOutline, TestOutline } from "./change-reader.js";

export const isRunning = ({ mode }: TestOutline): boolean => mode === "run" || mode === "only";

export const assertionKey = ({ subject, check }: AssertionOutline): string => `${subject}\0${check}`;

/** What two versions of a test may share, from the surest sign that they are one to the least. */
const LIKENESSES: ((test: TestOutline, file: string) => string | undefined)[] = [
  (test, file) => [file, fullTitle(test), test.body].join("\0"),
  ({ name, body }) => `${name}\0${body}`,
  (test, file) => `${file}\0${fullTitle(test)}`,
  ({ body }) => body || undefined,
  ({ name }, file) => `${file}\0${name}`,
  (test) => fullTitle(test),
  ({ assertions: [first] }, file) => (first?.subject ? `${file}\0${first.subject}` : undefined),
];

/** Which new test each old one has become. Tests are known by what they run and check, and only then by title. */
export class TestMatching {
  readonly #successors = new Map<TestOutline, TestOutline>();
  readonly #predecessors = new Map<TestOutline, TestOutline>();
  /** How many more times the old tests make each assertion than the new ones. */
  readonly #surplus = new Map<string, number>();
  /** The new tests that the change adds or alters. */
  readonly touched: TestOutline[];

  constructor(
    readonly old: readonly TestOutline[],
    readonly now: readonly TestOutline[],
    /** The new path of an old file. */
    readonly pathNow: (file: string) => string = (file) => file,
  ) {
    for (const likeness of LIKENESSES) {
      const unclaimed = now.filter((test) => !this.#predecessors.has(test));
      const alike = groupBy(unclaimed, (test) => likeness(test, test.file));
      alike.delete(undefined);
      for (const test of old.filter((one) => !this.#successors.has(one))) {
        const successor = alike.get(likeness(test, pathNow(test.file)))?.shift();
        if (!successor) continue;
        this.#successors.set(test, successor);
        this.#predecessors.set(successor, test);
      }
    }
    const count = (tests: readonly TestOutline[], step: number) => {
      for (const key of tests.filter(isRunning).flatMap(({ assertions }) => assertions.map(assertionKey)))
        this.#surplus.set(key, (this.#surplus.get(key) ?? 0) + step);
    };
    count(old, 1);
    count(now, -1);
    this.touched = now.filter((test) => {
      const predecessor = this.#predecessors.get(test);
      return !predecessor || contentOf(predecessor) !== contentOf(test);
    });
  }

  successorOf(old: TestOutline): TestOutline | undefined {
    return this.#successors.get(old);
  }

  predecessorOf(now: TestOutline): TestOutline | undefined {
    return this.#predecessors.get(now);
  }

  /** An assertion has only moved if running tests make it as often as they did before. */
  isLost(assertion: AssertionOutline): boolean {
    return (this.#surplus.get(assertionKey(assertion)) ?? 0) > 0;
  }

  /** Whether an old test's checks go on elsewhere: word for word, or as a row of a table or a call of a helper. */
  livesOn(old: TestOutline): boolean {
    if (old.assertions.length === 0) return false;
    if (!old.assertions.some((assertion) => this.isLost(assertion))) return true;
    const strengthOf = ({ assertions }: TestOutline) => Math.max(0, ...assertions.map((one) => one.strength));
    const checks = new Set(old.assertions.map(({ subject }) => subject));
    return this.touched.some(
      (test) =>
        isRunning(test) &&
        old.literals.length > 0 &&
        !test.assertions.some(({ subject }) => checks.has(subject)) &&
        test !== this.successorOf(old) &&
        strengthOf(test) >= strengthOf(old) &&
        old.literals.every((literal) => test.literals.includes(literal)) &&
        old.calls.every((call) => test.calls.includes(call)),
    );
  }
}

const contentOf = (test: TestOutline) =>
  JSON.stringify([test.body, isRunning(test), test.literals, test.assertions.map(assertionKey)]);
