import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Operation } from "@truegreen/core/contract";
import { isWithin } from "@truegreen/core/project";
import type { TestRunner } from "@truegreen/core/run";
import type { RefusedAct } from "@truegreen/core/sandbox";
import {
  effortAmong,
  nextRound,
  NOTICED_BYTES,
  noticedIn,
  noticedOffset,
  SHARED,
  type Instructions,
  type Noticed,
} from "@truegreen/core/trials";
import type { Catalog } from "@truegreen/core/verdicts";
import { listenTo } from "../../execution/listen-to.js";
import type { TestJob } from "../../execution/test-jobs.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { writeOverlay } from "../../sandbox/overlay.js";
import { quietCheckers } from "../../sandbox/quiet-checkers.js";
import type { Sandbox } from "../../sandbox/sandbox.js";
import { instrumentedFiles } from "./instrumented-files.js";
import type { InstrumentedBuild } from "./link-builds.js";
import { Journals, type FollowedJournal } from "./journals.js";
import { progressOf } from "./progress.js";
import type { FileSelection } from "./scope.js";
import { unprovableIn } from "./unprovable.js";

const POLL_MS = 200;
const BACKUPS = "backups";
/** Each round checks that the files with a backup are still there. With more than this, only source is checked. */
const MOST_WATCHED = 3000;
const OUTPUT_TAIL = 2000;
/** What only the report needs. */
const NOT_SENT = new Set(["at", "body", "slots", "edit", "after", "helpers", "calls"]);

/** What one proof is asked to judge, and with what. */
export interface ProofJob extends Operation, FileSelection {
  project: Project;
  catalog: Catalog;
  builds: readonly InstrumentedBuild[];
  /** The source files that have changed since they were built. */
  outdated: readonly string[];
  runners: readonly TestRunner[];
  /** The path of the module that instrumented code loads in a subprocess. */
  switchboard: string;
  jobs: readonly TestJob[];
  /** On the clock of `performance.now()`. */
  deadline: number;
  /** Whether the caller expects that time may run out, so that the order of the work matters. */
  hasBudget?: boolean;
  depth: Instructions["depth"];
  isWhole: boolean;
}

/** An instrumented copy of the project, and the test processes that work in it. */
export class TrialRunner {
  readonly journals: Journals;
  readonly instructions: Instructions;
  /** The test files that a runner set out to run. */
  readonly planned = new Set<string>();
  /** The test files that no runner runs. */
  readonly passedOver = new Set<string>();
  /** The test files that a runner would have run in a browser. */
  readonly inBrowser = new Set<string>();
  /** The folders whose command failed before its runners had started, each with the end of its output. */
  readonly failedJobs = new Map<string, string>();
  /** The end of what the last command printed. */
  output = "";
  /** What the sandbox refused a runner itself, as in a global set-up. */
  refused: RefusedAct | undefined;
  isOutOfTime = false;
  readonly #learnVariables: () => void;
  #hasLaunched = false;

  constructor(
    private readonly proofJob: ProofJob,
    readonly sandbox: Sandbox,
  ) {
    const { catalog, builds, depth, isWhole, project, switchboard } = proofJob;
    this.journals = new Journals(path.join(sandbox.records, SHARED.journals));
    this.#learnVariables = project.secrets.learnFrom(sandbox.records);
    this.#instrument();
    this.instructions = {
      root: sandbox.project.root,
      backups: this.#backups(),
      probes: catalog.probes,
      production: [...catalog.sources.values(), ...builds].flatMap(({ file, role }) =>
        role === "production" ? file : [],
      ),
      depth,
      isWhole,
      effort: effortAmong(catalog.probes),
    };
    const settings = JSON.stringify([catalog.probes.length, path.join(sandbox.records, SHARED.elsewhere)]);
    const loader = `require(${JSON.stringify(switchboard)}).openSwitchboard(...${settings})`;
    writeFileSync(path.join(sandbox.directory, "switchboard.cjs"), `module.exports = ${loader};\n`);
  }

  #instrument(): void {
    const { catalog, builds, jobs, runners } = this.proofJob;
    const { sandbox } = this;
    const instrumented = instrumentedFiles(catalog, builds, path.join(sandbox.directory, "switchboard.cjs"));
    const backups = path.join(sandbox.directory, BACKUPS);
    mkdirSync(backups, { recursive: true });
    writeOverlay(backups, backups, instrumented);
    sandbox.write(instrumented);
    for (const job of jobs)
      sandbox.write(quietCheckers(sandbox.project.root, job.directory, unprovableIn(job, runners).programs));
  }

  #backups(): Instructions["backups"] {
    const { project, catalog, builds } = this.proofJob;
    const built = new Set(builds.map(({ file }) => file));
    const others = [...this.sandbox.stamps.keys()].filter((file) => !catalog.units.has(file));
    const sources = [...catalog.units.keys()].map((file): Instructions["backups"][number] => {
      const backup = path.join(this.sandbox.directory, BACKUPS, file);
      return [file, backup, statSync(backup).size];
    });
    const watched = others.length > MOST_WATCHED ? [] : others;
    // A test script may make a build anew, so its size says nothing.
    const folderOf = (file: string) =>
      built.has(file) ? path.join(this.sandbox.directory, BACKUPS) : project.root;
    return [...sources, ...watched.map((file): [string, string] => [file, path.join(folderOf(file), file)])];
  }

  /** Undoes whatever broken code did to the copy. */
  restore(): void {
    this.sandbox.reset();
    this.#instrument();
  }

  #linesOf(name: string): string[] {
    const file = path.join(this.sandbox.records, name);
    return existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  }

  /** The probes that ran in processes of no known test. */
  elsewhere(): Set<number> {
    return new Set(this.#linesOf(SHARED.elsewhere).map((line) => Number.parseInt(line)));
  }

  #noticed(): Noticed & { bytes: Uint8Array } {
    const bytes = new Uint8Array(this.instructions.probes.length * NOTICED_BYTES);
    for (const { evidence } of this.journals.all) {
      for (const change of noticedIn(evidence, this.instructions)) bytes[noticedOffset(change)] = 1;
    }
    return {
      bytes,
      has: (change) => bytes[noticedOffset(change)] === 1,
      hasAnyGutOf: (probe) => bytes.subarray(probe * NOTICED_BYTES, (probe + 1) * NOTICED_BYTES).includes(1),
    };
  }

  /** The journals with work left. */
  pending(): FollowedJournal[] {
    const noticed = this.#noticed();
    return this.journals.all.filter(({ name, evidence }) =>
      nextRound({ name, evidence, instructions: this.instructions, noticed }),
    );
  }

  /** From now on works on these tests alone, given by their declarations; without any, on all tests and all code. */
  focusOn(declarations?: readonly number[]): void {
    if (this.instructions.focus)
      for (const { name } of this.journals.all) this.journals.record(name, { type: "reused" });
    this.instructions.focus = declarations && Object.fromEntries(declarations.map((id) => [id, true]));
    this.instructions.confirm = undefined;
  }

  /** From now on works on these test files, among which are those so far. */
  select(selection: FileSelection): void {
    Object.assign(this.proofJob, selection);
    this.#hasLaunched = false;
  }

  /** Runs the test commands until no file has work left, no launch makes headway, or time is up. */
  async work(message: string): Promise<void> {
    const roundsBegun = () => this.journals.all.reduce((sum, { evidence }) => sum + evidence.roundsBegun, 0);
    const { catalog, deadline } = this.proofJob;
    const { focus } = this.instructions;
    const focused = focus && new Set(Object.keys(focus).map((id) => catalog.fileOf(Number(id))));
    this.journals.read();
    for (let before = -1; roundsBegun() > before && !this.isOutOfTime;) {
      before = roundsBegun();
      const begun = new Set(this.journals.all.map(({ evidence }) => evidence.file));
      const expected = this.#hasLaunched ? [...this.planned] : this.proofJob.testFiles;
      const notBegun = expected.filter((file) => !begun.has(file) && !this.passedOver.has(file));
      const files = [
        ...new Set([...notBegun, ...this.pending().map(({ evidence }) => evidence.file)]),
      ].filter((file) => focused?.has(file) ?? true);
      const isOpenEnded =
        !focus && !this.#hasLaunched && !this.proofJob.isNarrowed && (files.length > 0 || begun.size === 0);
      if (files.length === 0 && !isOpenEnded) return;
      this.isOutOfTime = performance.now() >= deadline;
      if (this.isOutOfTime) return;
      const done = [...begun].filter((file) => !files.includes(file));
      await this.#launch(message, files, isOpenEnded ? [...done, ...this.proofJob.unrelated] : undefined);
    }
  }

  async #launch(
    message: string,
    files: readonly string[],
    without: readonly string[] | undefined,
  ): Promise<void> {
    const { runners, jobs, deadline, signal, onEvent } = this.proofJob;
    const { records: directory, project: copy, runnerCache: cacheDirectory } = this.sandbox;
    const instructions = JSON.stringify(this.instructions, (key, value: unknown) =>
      NOT_SENT.has(key) ? undefined : value,
    );
    writeFileSync(path.join(directory, SHARED.instructions), instructions);
    writeFileSync(path.join(directory, SHARED.noticed), this.#noticed().bytes);
    const absolute = (some: readonly string[]) => some.map((file) => path.join(copy.root, file));
    const selection = without ? { without: absolute(without) } : { files: absolute(files) };

    const progress = progressOf(this.proofJob.catalog, this.instructions, files);
    const watch = () => {
      this.journals.read();
      this.journals.killOverdue();
      onEvent?.({ type: "progress", step: "prove", message, ...progress(this.journals.all) });
    };
    watch();
    const poll = setInterval(watch, POLL_MS);
    try {
      for (const job of jobs.filter((one) => !unprovableIn(one, runners).isAll)) {
        if (this.isOutOfTime) break;
        if (!without && !files.some((file) => isWithin(file, job.directory))) continue;
        this.output = "";
        const { logs, exit, timedOut, startError, refused } = await listenTo(copy, {
          ...job,
          reports: [],
          timeoutMs: Math.max(1, deadline - performance.now()),
          signal,
          onOutput: (chunk) =>
            (this.output = (this.output + Buffer.from(chunk).toString()).slice(-OUTPUT_TAIL)),
          listeners: runners.flatMap(({ prover }) => prover ?? []),
          session: { ...selection, settings: { directory, cacheDirectory } },
        });
        this.output += startError ?? "";
        this.isOutOfTime ||= timedOut;
        this.refused ??= refused[0];
        this.journals.read();
        this.journals.closeOpenRounds(this.isOutOfTime);
        // A script that failed before it came to a runner has not passed that runner's files over.
        const started = logs
          .filter((log) => log.some(({ type }) => type === "plan"))
          .map(([first]) => first?.type === "start" && first.runner);
        const isHeard = started.length > 0 && job.named.every(({ name }) => started.includes(name));
        if (exit !== 0 && !isHeard) this.failedJobs.set(job.directory, this.output);
        for (const event of logs.flat()) {
          if (event.type === "plan")
            for (const file of event.files) this.planned.add(toProjectPath(copy.root, file));
        }
      }
    } finally {
      clearInterval(poll);
    }
    this.#learnVariables();
    for (const file of this.#linesOf(SHARED.inBrowser)) this.inBrowser.add(toProjectPath(copy.root, file));
    const begun = new Set([...this.planned, ...this.journals.all.map(({ evidence }) => evidence.file)]);
    if (!this.isOutOfTime)
      for (const file of files.filter((one) => !begun.has(one))) {
        const isCutOff = [...this.failedJobs.keys()].some((folder) => isWithin(file, folder));
        (isCutOff ? this.planned : this.passedOver).add(file);
      }
    this.#hasLaunched ||= !this.instructions.focus;
  }
}
