import { fullTitle } from "../project/test-id.js";
import { isFailureOf, type Failure, type TestResult } from "../run/receipt.js";
import type { RefusedAct } from "../sandbox/refused-act.js";
import { byFile } from "../text/lists.js";
import type { TestOutline, TextEdit, Version } from "./change-reader.js";

/** What runs on what. */
export interface Pairing {
  /** The tests, with their helpers, fixtures and snapshots. */
  tests: Version;
  code: Version;
  /** The runner's settings and the test script. Default: those of the tests. */
  settings?: Version;
  /** Made in the new code. */
  edits?: readonly TextEdit[];
  /** Texts in place of some files, of either side. */
  texts?: Readonly<Record<string, string>>;
}

export interface ReplayRequest extends Pairing {
  files: readonly string[];
  /** Also run the test files that only the runner knows of. */
  isOpenEnded?: boolean;
  /** Run it even though it has run before. */
  isRepeat?: boolean;
}

/** Runs some tests in the sandbox. */
export type Replayer = (request: ReplayRequest) => Promise<Replay>;

export interface RunFacts {
  tests: readonly TestResult[];
  failures: readonly Failure[];
  /** The first act that the sandbox refused. */
  refused?: RefusedAct;
  /** Where no runner got as far as its tests: the end of what the command printed. */
  crash?: string;
}

export const isPassing = ({ status }: TestResult): boolean => status === "passed";

const nth = (title: string, order: number) => `${title}\0${order}`;

/** The results of one run, by test. */
export class Replay {
  readonly #byKey = new Map<string, TestResult>();
  readonly #keys = new Map<TestResult, string>();
  readonly #failures: Map<string | undefined, Failure[]>;

  constructor(readonly facts: RunFacts) {
    // Lines differ from one version to the next, so tests of one title are told apart by their order.
    const seen = new Map<string, number>();
    for (const test of facts.tests) {
      const title = titleKey(test);
      const place = `${test.file}\0${title}`;
      const key = nth(title, seen.get(place) ?? 0);
      seen.set(place, (seen.get(place) ?? 0) + 1);
      this.#keys.set(test, key);
      this.#byKey.set(`${test.file}\0${key}`, test);
    }
    this.#failures = byFile(facts.failures.map((failure) => ({ ...failure, file: failure.file ?? "" })));
  }

  /** This run's result for a test of another run. */
  find(test: TestResult, other: Replay, file = test.file): TestResult | undefined {
    return this.#byKey.get(`${file}\0${other.#keys.get(test) ?? nth(titleKey(test), 0)}`);
  }

  /** What kept a file from loading or finishing, or failed in a hook of it. */
  failureOfFile(file: string): Failure | undefined {
    return this.#failures.get(file)?.find(({ of }) => of !== "test");
  }

  /** Why a test of another run did not pass in this one. Undefined where it passed, or was not meant to run. */
  failureOf(test: TestResult, other: Replay): Failure | undefined {
    const own = this.find(test, other);
    if (own?.status === "failed") return this.facts.failures.find((failure) => isFailureOf(failure, own));
    return own && isPassing(own) ? undefined : this.failureOfFile(test.file);
  }

  /** This run, with another's results for some files. */
  with(files: readonly string[], other: Replay): Replay {
    const pick = <Item extends { file?: string }>(own: readonly Item[], others: readonly Item[]) => [
      ...own.filter(({ file = "" }) => !files.includes(file)),
      ...others.filter(({ file = "" }) => files.includes(file)),
    ];
    return new Replay({
      tests: pick(this.facts.tests, other.facts.tests),
      failures: pick(this.facts.failures, other.facts.failures),
      refused: this.facts.refused ?? other.facts.refused,
    });
  }
}

const titleKey = (test: TestResult) => `${test.project ?? ""}\0${fullTitle(test)}`;

/** Finds the declaration behind a result. The rows of a table share one. */
export function declarationFinder(
  outlines: readonly TestOutline[],
): (test: Pick<TestResult, "file" | "line" | "name">) => TestOutline | undefined {
  const files = byFile(outlines);
  return ({ file, line = 0, name }) => {
    const own = files.get(file) ?? [];
    const around = own.filter((test) => test.line <= line && line <= test.endLine);
    const isNamed = (test: TestOutline) => test.name === name;
    return around.find(isNamed) ?? around.at(-1) ?? own.find(isNamed);
  };
}

/** Whether an assertion failed, as opposed to the code throwing or time running out. */
export const isWrongValue = ({ of, expected, message }: Failure): boolean =>
  of === "test" &&
  (expected !== undefined || /^(\w*AssertionError|(Error: )?expect\(|Snapshot )/.test(message));
