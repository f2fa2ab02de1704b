import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Config } from "@truegreen/core/config";
import type { Operation } from "@truegreen/core/contract";
import {
  Replay,
  type Pairing,
  type ReplayRequest,
  type ReplaySummary,
  type RunFacts,
} from "@truegreen/core/diff";
import { isWithin } from "@truegreen/core/project";
import { countTests, readEvents, type Failure, type TestRunner } from "@truegreen/core/run";
import { eventReader } from "../execution/executor.js";
import { listenTo, type Heard } from "../execution/listen-to.js";
import { testJobs } from "../execution/test-jobs.js";
import { projectFiles } from "../project/files.js";
import type { Project } from "../project/project.js";
import { refuse } from "../refusal.js";
import type { Overlay } from "../sandbox/overlay.js";
import { quietCheckers } from "../sandbox/quiet-checkers.js";
import { withSandbox, type Sandbox } from "../sandbox/sandbox.js";
import type { ComparedChange } from "./compare-change.js";
import { overlayFor } from "./overlay-for.js";
import { failedTypeCheck, withoutTypeChecks } from "./type-checks.js";

export interface ReplaySettings extends Operation {
  runners: readonly TestRunner[];
  /** In place of either version's test script. */
  command?: readonly string[];
  /** The base's `command` key. The project's own is that of the new version. */
  oldCommand?: Config["command"];
  /** Files that a run has written, and that no replay is to find. */
  created?: readonly string[];
  /** On the clock of `performance.now()`. */
  deadline: number;
  /** A replay that takes longer is taken to hang. */
  patienceMs?: number;
}

const OUTPUT_TAIL = 2000;

/** Lends the means to run either version's tests on either version's code. The sandbox is made when first needed. */
export async function withReplays<Result>(
  project: Project,
  change: ComparedChange,
  settings: ReplaySettings,
  work: (replays: Replays) => Promise<Result>,
): Promise<Result> {
  let release: (() => void) | undefined;
  let closed: Promise<void> | undefined;
  const open = (overlay: Overlay) =>
    new Promise<Sandbox>((resolve, reject) => {
      const lend = (sandbox: Sandbox) =>
        new Promise<void>((done) => {
          release = done;
          resolve(sandbox);
        });
      closed = withSandbox(project, { overlay }, lend).catch(reject);
    });
  try {
    return await work(new Replays(project, change, settings, open));
  } finally {
    release?.();
    await closed;
  }
}

export class Replays {
  readonly summaries: ReplaySummary[] = [];
  readonly #done = new Map<string, Replay>();
  #sandbox: Sandbox | undefined;
  #checksTypes = false;

  constructor(
    private readonly original: Project,
    private readonly change: ComparedChange,
    private readonly settings: ReplaySettings,
    private readonly open: (overlay: Overlay) => Promise<Sandbox>,
  ) {}

  get walls(): string[] | undefined {
    return this.#sandbox?.walls;
  }

  /** The sandbox's copy, laid out anew. It holds until the next call or replay. */
  async copyOf(pairing: Pairing, overlay = overlayFor(this.change, pairing)): Promise<Project> {
    const { created = [], oldCommand } = this.settings;
    const whole = { ...Object.fromEntries(created.map((file) => [file, null])), ...overlay };
    this.#sandbox?.reset(whole);
    const { project } = (this.#sandbox ??= await this.open(whole));
    const isOld = (pairing.settings ?? pairing.tests) === "old";
    return isOld ? { ...project, config: { ...project.config, command: oldCommand } } : project;
  }

  readonly replay = async ({ isRepeat, ...request }: ReplayRequest): Promise<Replay> => {
    const key = JSON.stringify(request);
    const known = isRepeat ? undefined : this.#done.get(key);
    if (known) return known;
    const { tests, edits } = request;
    const code = edits ? "edited" : request.code;
    this.settings.onEvent?.({
      type: "progress",
      step: "diff",
      message: `Running the ${tests} tests on the ${code} code`,
    });
    const started = performance.now();
    let facts = await this.#run(request);
    // Tests and code of two versions need not satisfy a compiler, as under ts-jest.
    if (!this.#checksTypes && failedTypeCheck(facts)) {
      this.#checksTypes = true;
      facts = await this.#run(request);
    }
    const { passed, failed } = countTests(facts.tests);
    this.summaries.push({ tests, code, passed, failed, durationMs: Math.round(performance.now() - started) });
    const replay = new Replay(facts);
    this.#done.set(key, replay);
    return replay;
  };

  async #run({ files, isOpenEnded, ...pairing }: ReplayRequest): Promise<RunFacts> {
    const { runners, command, deadline, patienceMs = Infinity, signal } = this.settings;
    const overlay = overlayFor(this.change, pairing);
    const unchecked = this.#checksTypes ? withoutTypeChecks(overlay) : undefined;
    const copy = await this.copyOf(pairing, unchecked?.overlay ?? overlay);
    const absolute = (some: readonly string[]) => some.map((file) => path.join(copy.root, file));
    const wanted = new Set(files);
    const session = isOpenEnded
      ? { without: absolute(this.change.tests[pairing.tests].filter((file) => !wanted.has(file))) }
      : { files: absolute(files) };

    const heard: Heard[] = [];
    let crash: string | undefined;
    for (const job of await testJobs(copy, runners, await projectFiles(copy), command)) {
      if (!files.some((file) => isWithin(file, job.directory))) continue;
      crash ??= job.blocker?.message;
      if (job.blocker) continue;
      this.#sandbox?.write(quietCheckers(copy.root, job.directory));
      let output = "";
      const outcome = await listenTo(copy, {
        ...job,
        timeoutMs: Math.max(1, Math.min(patienceMs, deadline - performance.now())),
        signal,
        onOutput: (chunk) => (output = (output + Buffer.from(chunk).toString()).slice(-OUTPUT_TAIL)),
        listeners: runners.map(({ listener }) => listener),
        session,
      });
      heard.push(outcome);
      const hasPlanned = outcome.logs.flat().some(({ type }) => type === "plan" || type === "test");
      if (!hasPlanned && outcome.exit !== 0 && !/No test(s| files) found/i.test(output))
        crash ??= copy.secrets.mask(outcome.startError ?? lastWords(output));
    }
    if (performance.now() >= deadline)
      refuse("timeout", "Time ran out before the change was judged.", "Raise --timeout.");

    const report = readEvents(
      heard.flatMap(({ logs }) => logs),
      eventReader(copy),
    );
    const reported = new Set([...report.tests, ...report.failures].map(({ file }) => file));
    const isCutShort =
      heard.some(({ timedOut }) => timedOut) || report.failures.some(({ of }) => of === "cut-short");
    const unfinished = isCutShort ? report.planned.filter((file) => !reported.has(file)) : [];
    // The copy is gone by the time that anyone reads a value.
    const shown = (value?: string) => value?.replaceAll(copy.root, () => this.original.root);
    const failures = report.failures.map((one) => ({
      ...one,
      expected: shown(one.expected),
      actual: shown(one.actual),
    }));
    const facts = {
      tests: report.tests,
      failures: [...failures, ...unfinished.map(neverFinished)],
      refused: heard.flatMap(({ refused }) => refused)[0],
      crash: crash ?? report.blockers[0]?.message,
    };
    return unchecked?.restoreLines(facts) ?? facts;
  }
}

/** The line of a failed command's output that is likeliest to name the cause. */
function lastWords(output: string): string {
  const lines = stripVTControlCharacters(output)
    .split("\n")
    .filter((line) => /\w/.test(line) && !/^(npm |>|\s+at )/.test(line));
  return lines.find((line) => /error|not found|cannot/i.test(line)) ?? lines.at(-1) ?? "The command failed.";
}

const neverFinished = (file: string): Failure => ({
  of: "cut-short",
  file,
  message: "The file never finished.",
  class: "proof-integrity",
  likelyCause: "bug in source",
});
