import {
  canRepeat,
  InPlaceSearch,
  mayOweToLeftovers,
  noticedBy,
  type Change,
  type DeclaredTest,
  type TestEvidence,
  type TrialResult,
} from "@truegreen/core/trials";
import type { Usual } from "./early-timeouts.js";
import { situationOf, type Journal, type SharedFolder } from "./shared-folder.js";
import type { Activity } from "./switchboard.js";

/** The repeats of one test: what it is being run against, and what is still to come. */
interface Series {
  change: Change | undefined;
  changes: Iterator<Change, undefined>;
  /** Its quickest unbroken run. The first test of a file is slow only once, while its libraries load. */
  usual: Usual;
}

/** Once memory runs short, the work is left to a new process. This many repeats for each test make sure that it gets on. */
const REPEATS_DESPITE_LEAK = 3;

/** Decides, after each run of a test in a round, whether it runs again and against which change. */
export class Repeats {
  readonly #series = new Map<string, Series>();
  #search: InPlaceSearch | undefined;

  constructor(
    private readonly folder: SharedFolder,
    private readonly journal: Journal,
    private readonly hasLeaked: () => boolean,
  ) {}

  /** Undefined during a test's first run. */
  seriesOf({ key }: DeclaredTest): Series | undefined {
    return this.#series.get(key);
  }

  /** Whether the unbroken repeat that has just ended leaves the failure before it in doubt. */
  doubtsLastFailure({ key }: DeclaredTest, { reach, setUp = 0 }: Activity): boolean {
    const test = this.journal.evidence.tests.get(key);
    const last = test?.trials.at(-1);
    if (!test || last?.standing !== "provisional" || last.quotesChange) return false;
    const repeat = { setUp: new Set(reach.slice(0, setUp)), body: new Set(reach.slice(setUp)) };
    return mayOweToLeftovers(last.change, test, repeat, this.folder.instructions);
  }

  /** True where the test is to run again. */
  goOn(test: TestEvidence, result: TrialResult): boolean {
    const { journal } = this;
    const series = this.seriesOf(test);
    const hasFailed =
      result.outcome !== "passed" ||
      (series?.change !== undefined && (result.hasStrayError === true || result.refused !== undefined));
    if (series?.change !== undefined && hasFailed) {
      // A failure counts only if it comes again, and the test then passes without the change.
      if (!journal.evidence.unrepeated(test)) series.change = undefined;
      return true;
    }
    if (hasFailed || !canRepeat(test)) return false;
    if (series?.change === undefined) this.publish(test);
    const repeats = journal.evidence.open?.trials ?? 0;
    if (this.hasLeaked() && repeats > this.#series.size * REPEATS_DESPITE_LEAK) return false;
    this.#search ??= new InPlaceSearch(situationOf(journal, this.folder));
    const changes = series?.changes ?? this.#search.changesFor(test);
    const change = changes.next().value;
    this.#series.set(test.key, {
      change,
      changes,
      usual: series?.usual ?? test.baseline ?? { durationMs: 0, idleMs: 0 },
    });
    return change !== undefined;
  }

  /** Tells the other test processes which changes this test has noticed, so that they need not try them. */
  publish(test: TestEvidence): void {
    for (const trial of noticedBy(test, this.folder.instructions)) this.folder.notice(trial);
  }
}
