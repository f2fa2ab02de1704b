import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Operation, ProvingRunner } from "@truegreen/core/internal";
import {
  HOOK,
  nextRound,
  NOTICED_BYTES,
  noticedIn,
  noticedOffset,
  SHARED,
  SWITCHBOARD,
} from "@truegreen/core/proving";
import type { Brief, Noticed, RefusedAct } from "@truegreen/core/proving";
import { builtFile } from "../built-file.js";
import { listenTo } from "../listen/listen-to.js";
import type { TestJob } from "../listen/test-jobs.js";
import { isWithin, toProjectPath, type Project } from "../project/project.js";
import { writeOverlay, type Overlay } from "../sandbox/overlay.js";
import { quietCheckers } from "../sandbox/quiet-checkers.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Catalog } from "./catalog.js";
import { Journals, type Journal } from "./journals.js";
import { progressOf } from "./progress.js";

const POLL_MS = 200;
const SPARES = "spares";
/** Each round looks at every file that has a spare. */
const MOST_WATCHED = 3000;
const OUTPUT_TAIL = 2000;
/** What only the report needs. */
const NOT_BRIEFED = new Set(["at", "body", "edit", "after", "helpers", "calls"]);

export interface Assignment extends Operation {
  project: Project;
  catalog: Catalog;
  runners: readonly ProvingRunner[];
  jobs: readonly TestJob[];
  /** The test files that we know of. */
  testFiles: readonly string[];
  /** The test files that the caller named one by one. */
  namedFiles: readonly string[];
  /** False where the runners may also run files that we do not know of. */
  isNarrowed: boolean;
  /** On the clock of `performance.now()`. */
  deadline: number;
  depth: Brief["depth"];
  required?: Brief["required"];
  isWhole: boolean;
  overlay?: Overlay;
}

/** An instrumented copy of the project, and the test processes that work in it. */
export class Workshop {
  readonly journals: Journals;
  readonly brief: Brief;
  /** The test files that a runner set out to run. */
  readonly planned = new Set<string>();
  /** The test files that no runner runs. */
  readonly passedOver = new Set<string>();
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
    private readonly assignment: Assignment,
    readonly sandbox: Sandbox,
  ) {
    const { catalog, depth, required, isWhole, project } = assignment;
    this.journals = new Journals(path.join(sandbox.records, SHARED.journals));
    this.#learnVariables = project.secrets.learnFrom(sandbox.records);
    this.#instrument();
    this.brief = {
      root: sandbox.project.root,
      spares: this.#spares(),
      probes: catalog.probes,
      production: [...catalog.units.keys()].filter(
        (file) => catalog.sources.get(file)?.role === "production",
      ),
      depth,
      required,
      isWhole,
    };
    const settings = JSON.stringify([catalog.probes.length, path.join(sandbox.records, SHARED.elsewhere)]);
    const outpost = `require(${JSON.stringify(builtFile("prove-outpost.cjs"))}).openOutpost(...${settings})`;
    writeFileSync(path.join(sandbox.directory, "outpost.cjs"), `module.exports = ${outpost};\n`);
  }

  #instrument(): void {
    const { catalog, jobs } = this.assignment;
    const { sandbox } = this;
    const outpost = JSON.stringify(path.join(sandbox.directory, "outpost.cjs"));
    const board = `globalThis.${SWITCHBOARD} || globalThis.process.getBuiltinModule("node:module").createRequire(${outpost})(${outpost})`;
    // A function declaration is there before the module's body has run, as a circular import needs.
    const footer = (base: number) =>
      `\n;var ${HOOK}_file; function ${HOOK}() { return ${HOOK}_file || (${HOOK}_file = (${board}).file(${base}, globalThis)); }\n${HOOK}().on(0);\n`;
    const instrumented = [...catalog.units].map(
      ([file, { code, base }]) => [file, code + footer(base)] as const,
    );
    const spares = path.join(sandbox.directory, SPARES);
    mkdirSync(spares, { recursive: true });
    writeOverlay(spares, spares, Object.fromEntries(instrumented));
    sandbox.write(Object.fromEntries(instrumented));
    for (const { directory } of jobs) sandbox.write(quietCheckers(sandbox.project.root, directory));
  }

  #spares(): Brief["spares"] {
    const { project, catalog, overlay = {} } = this.assignment;
    const others = [...this.sandbox.stamps.keys()].filter(
      (file) => !catalog.units.has(file) && !(file in overlay),
    );
    const sources = [...catalog.units.keys()].map((file): Brief["spares"][number] => {
      const spare = path.join(this.sandbox.directory, SPARES, file);
      return [file, spare, statSync(spare).size];
    });
    const watched = others.length > MOST_WATCHED ? [] : others;
    return [...sources, ...watched.map((file): [string, string] => [file, path.join(project.root, file)])];
  }

  /** Undoes whatever broken code did to the copy. */
  restore(): void {
    this.sandbox.reset();
    this.#instrument();
  }

  /** The probes that ran in processes of no known test. */
  elsewhere(): Set<number> {
    const file = path.join(this.sandbox.records, SHARED.elsewhere);
    const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
    return new Set(lines.map((line) => Number.parseInt(line)));
  }

  #noticed(): Noticed & { bytes: Uint8Array } {
    const bytes = new Uint8Array(this.brief.probes.length * NOTICED_BYTES);
    for (const { evidence } of this.journals.all) {
      for (const change of noticedIn(evidence, this.brief)) bytes[noticedOffset(change)] = 1;
    }
    return {
      bytes,
      has: (change) => bytes[noticedOffset(change)] === 1,
      hasAnyGutOf: (probe) => bytes.subarray(probe * NOTICED_BYTES, (probe + 1) * NOTICED_BYTES).includes(1),
    };
  }

  /** The journals with work left. */
  pending(): Journal[] {
    const noticed = this.#noticed();
    return this.journals.all.filter(({ name, evidence }) =>
      nextRound({ name, evidence, brief: this.brief, noticed }),
    );
  }

  /** Runs the test commands until no file has work left, no launch makes headway, or time is up. */
  async work(message: string): Promise<void> {
    const roundsBegun = () => this.journals.all.reduce((sum, { evidence }) => sum + evidence.roundsBegun, 0);
    this.journals.read();
    for (let before = -1; roundsBegun() > before && !this.isOutOfTime;) {
      before = roundsBegun();
      const begun = new Set(this.journals.all.map(({ evidence }) => evidence.file));
      const expected = this.#hasLaunched ? [...this.planned] : this.assignment.testFiles;
      const notBegun = expected.filter((file) => !begun.has(file) && !this.passedOver.has(file));
      const files = [...new Set([...notBegun, ...this.pending().map(({ evidence }) => evidence.file)])];
      const isOpenEnded =
        !this.#hasLaunched && !this.assignment.isNarrowed && (files.length > 0 || begun.size === 0);
      if (files.length === 0 && !isOpenEnded) return;
      await this.#launch(
        message,
        files,
        isOpenEnded ? [...begun].filter((file) => !files.includes(file)) : undefined,
      );
    }
  }

  async #launch(
    message: string,
    files: readonly string[],
    without: readonly string[] | undefined,
  ): Promise<void> {
    const { runners, jobs, deadline, signal, onEvent } = this.assignment;
    const { records: directory, project: copy, runnerCache: cacheDirectory } = this.sandbox;
    const brief = JSON.stringify(this.brief, (key, value: unknown) =>
      NOT_BRIEFED.has(key) ? undefined : value,
    );
    writeFileSync(path.join(directory, SHARED.brief), brief);
    writeFileSync(path.join(directory, SHARED.noticed), this.#noticed().bytes);
    const absolute = (some: readonly string[]) => some.map((file) => path.join(copy.root, file));
    const selection = without ? { without: absolute(without) } : { files: absolute(files) };

    const progress = progressOf(this.assignment.catalog, this.brief, files);
    const watch = () => {
      this.journals.read();
      this.journals.killOverdue();
      onEvent?.({ type: "progress", step: "prove", message, ...progress(this.journals.all) });
    };
    watch();
    const poll = setInterval(watch, POLL_MS);
    try {
      for (const job of jobs) {
        if (!without && !files.some((file) => isWithin(file, job.directory))) continue;
        this.output = "";
        const { logs, exit, timedOut, startError, refused } = await listenTo(copy, {
          ...job,
          timeoutMs: Math.max(1, deadline - performance.now()),
          signal,
          onOutput: (chunk) => (this.output = (this.output + chunk.toString()).slice(-OUTPUT_TAIL)),
          listeners: runners.flatMap(({ prover }) => prover ?? []),
          session: { ...selection, settings: { directory, cacheDirectory } },
        });
        this.output += startError ?? "";
        this.isOutOfTime ||= timedOut;
        this.refused ??= refused[0];
        this.journals.read();
        if (!this.isOutOfTime) this.journals.closeOpenRounds();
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
    const begun = new Set([...this.planned, ...this.journals.all.map(({ evidence }) => evidence.file)]);
    if (!this.isOutOfTime)
      for (const file of files.filter((one) => !begun.has(one))) {
        const isCutOff = [...this.failedJobs.keys()].some((folder) => isWithin(file, folder));
        (isCutOff ? this.planned : this.passedOver).add(file);
      }
    this.#hasLaunched = true;
  }
}
