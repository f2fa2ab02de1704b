import type { RefusedAct } from "@truegreen/core/sandbox";
import type { DeclaredTest } from "@truegreen/core/trials";
import { RefusedActs } from "./refused-acts.js";
import type { Journal, SharedFolder } from "./shared-folder.js";
import { startStopwatch, type Stopwatch } from "./stopwatch.js";
import type { Subprocesses } from "./subprocesses.js";
import type { Activity, Switchboard } from "./switchboard.js";

/** One run of one test. */
export interface Attempt extends Activity {
  test: DeclaredTest;
  stopwatch: Stopwatch;
  hasSubtests?: boolean;
  isRemote?: boolean;
  refused?: RefusedAct;
}

interface Sources {
  folder: SharedFolder;
  journal: Journal;
  board: Switchboard;
}

/** A subprocess that loads more modules is a whole program: slow to repeat, and sure to crash on most changes. */
const MOST_MODULES = 25;

/** Credits what runs in a round to the test that is running, or else to the file. */
export class Ledger {
  /** The probes that were passed outside every test. */
  readonly outside = new Set<number>();
  outsideSteps = 0;
  /** A subtest's comes after its parent's. */
  readonly #attempts: Attempt[] = [];
  readonly #refusedActs: RefusedActs;
  /** Whether a hook has started a program that is not followed. */
  #isRemote = false;

  constructor(
    private readonly sources: Sources,
    private readonly subprocesses: Subprocesses,
  ) {
    this.#refusedActs = new RefusedActs(sources.folder.directory, sources.journal.name);
  }

  get isInTest(): boolean {
    return this.#attempts.length > 0;
  }

  begin(test: DeclaredTest): void {
    const parent = this.#attempts.at(-1);
    if (parent) parent.hasSubtests = true;
    this.#collect();
    const stopwatch = startStopwatch();
    this.#attempts.push({ test, stopwatch, reach: [], failed: [], booleans: [], effective: [], steps: 0 });
  }

  /** Gives all that the innermost running test has done. */
  end(): Attempt | undefined {
    this.#collect();
    const attempt = this.#attempts.pop();
    if (attempt && this.#isRemote) attempt.isRemote = true;
    return attempt;
  }

  /** What a test that never ended has done last is the file's. */
  close(): void {
    this.#attempts.length = 0;
    this.#collect();
  }

  #collect(): void {
    const attempt = this.#attempts.at(-1);
    this.#collectSubprocesses(attempt);
    for (const refused of this.#refusedActs.collect()) {
      // A subtest's act is its parent's too.
      for (const open of this.#attempts) open.refused ??= refused;
      if (!attempt || attempt.hasSubtests) this.sources.journal.write({ type: "refused", refused });
    }
    const { reach, setUp, failed, booleans, findsFunction, effective, steps } = this.sources.board.take();
    // What a parent does serves its subtests, as a hook would.
    if (!attempt || attempt.hasSubtests) for (const probe of reach) this.outside.add(probe);
    if (!attempt) return void (this.outsideSteps += steps);
    if (attempt.reach.length === 0) attempt.setUp = setUp;
    attempt.reach = attempt.reach.concat(reach);
    attempt.failed.push(...failed);
    attempt.booleans.push(...booleans);
    attempt.findsFunction ??= findsFunction;
    attempt.effective.push(...effective);
    attempt.steps += steps;
  }

  /** Counts what subprocesses have done as done here, unless they are too large to follow. */
  #collectSubprocesses(attempt: Attempt | undefined): void {
    const { board, journal, folder } = this.sources;
    const { probes, depth } = folder.instructions;
    const { hasStarted, reach, results } = this.subprocesses.collect();
    const isLarge =
      depth === "tests" && reach.filter((id) => probes[id]?.kind === "module").length > MOST_MODULES;
    if (attempt && (isLarge || (hasStarted && reach.length === 0))) attempt.isRemote = true;
    if (isLarge) {
      this.#isRemote ||= !attempt;
      const news = reach.filter(
        (id) => /^(module|function)$/.test(probes[id]?.kind ?? "") && !journal.evidence.remote.has(id),
      );
      if (news.length > 0) journal.write({ type: "remote", probes: news });
      return;
    }
    for (const [probe, kind] of results) journal.write({ type: "returned", probe, kind });
    for (const probe of reach) board.pass(probe);
  }
}
