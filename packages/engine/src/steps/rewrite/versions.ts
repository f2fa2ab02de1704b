import { memoize, once } from "es-toolkit";
import path from "node:path";
import { isFirm, type Audit, type AuditedTest, type Finding } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import type { Proof } from "@truegreen/core/proof";
import type { Repair } from "@truegreen/core/rewrite";
import type { Receipt } from "@truegreen/core/run";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { optionalText } from "../../project/read-text.js";
import { quietCheckers } from "../../sandbox/quiet-checkers.js";
import type { Sandbox } from "../../sandbox/sandbox.js";
import { auditTests } from "../audit/audit.js";
import { proveTests } from "../prove/prove-tests.js";
import type { ChosenChanges, SampleRequest } from "../prove/request.js";
import { run as runStep } from "../run/run.js";

interface StepRequest extends Operation {
  paths: readonly string[];
  timeout?: number;
}

/** What the audit and the repairer make of one text. */
export interface Reading {
  text: string;
  audit: Audit;
  tests: AuditedTest[];
  findings: Finding[];
  repairs: Repair[];
}

/** One text of a test file. Each thing is found out once, when first wanted, and in a copy of the project. */
export interface Version {
  readonly text: string;
  reading(): Promise<Reading>;
  /** The mechanical repairs of some of its findings. */
  repairs(findings: readonly Finding[]): Promise<Repair[]>;
  run(precheck: boolean): Promise<Receipt>;
  /** Two runs on the real code, in the same copy. A type check that fails counts only if it is `expected` to pass. */
  runs(expected: Predecessor["passesPrecheck"]): Promise<readonly [Receipt, Receipt]>;
  /** Tries the tests at some lines against a sample of changes. */
  proof(lines: readonly number[]): Promise<Proof>;
  /** Tries the whole file against every chosen change that it reaches. */
  settle(changes: ChosenChanges): Promise<Proof>;
  /** One run with these production files in place of the real ones, and with no linter to object to them. */
  runAgainst(sources: Record<string, string>): Promise<Receipt>;
}

/** The version that a rewrite must improve on: the user's own, or the last one accepted. */
export interface Predecessor {
  readonly version: Version;
  /** Its run on the real code. */
  readonly run: Receipt;
  /** Whether the project's type check passes on the user's own version. It is slow, so it runs only if asked. */
  readonly passesPrecheck: () => Promise<boolean>;
}

export interface Versions {
  readonly file: string;
  /** A production file, as every version is run against it. */
  sourceOf(file: string): string;
  version(text: string): Version;
  /** Tells the user what is being done to the file. */
  announce(activity: string): void;
}

interface Site {
  sandbox: Sandbox;
  /** The production files that export more in the copy, with their texts. */
  exporting: Readonly<Record<string, string>>;
}

/** Where versions of one test file are read, run and proven, one at a time. The project itself is never touched. */
export function openVersions(
  project: Project,
  ports: Ports,
  file: string,
  { signal, onEvent, timeout, sandbox, exporting }: Omit<StepRequest, "paths"> & Site,
): Versions {
  const scope = { paths: [file], signal, timeout };
  // One file is not expected to produce the whole suite's artifacts.
  const config = { ...project.config, artifacts: [] };
  const announce = (activity: string) =>
    onEvent?.({ type: "progress", step: "rewrite", message: `${file}: ${activity}` });

  function version(text: string): Version {
    /** Each copy is new, yet lies where the last one did, so that the runner's cache of compiled files holds. */
    function inCopy<Result>(work: (copy: Project) => Promise<Result>, sources = {}) {
      sandbox.reset({ ...exporting, ...sources, [file]: text });
      return work({ ...sandbox.project, config });
    }
    const run = (copy: Project, precheck: boolean) => runStep(copy, ports, { ...scope, precheck });

    const repairsIn = async (copy: Project, findings: readonly Finding[]) =>
      ports.repairer.repairs({ root: copy.root, projectFiles: await projectFiles(copy), file, findings });

    async function read(copy: Project): Promise<Reading> {
      const audit = await auditTests(copy, ports, { ...scope, baseline: false });
      // A comment that silences a finding has not repaired it.
      const findings = [...audit.findings, ...audit.suppressed].filter(isFirm);
      const repairs = await repairsIn(copy, audit.findings.filter(isFirm));
      return { text, audit, tests: audit.files.flatMap(({ tests }) => tests), findings, repairs };
    }

    // The proofs of one rewrite share their instrumented source.
    const cached = { cache: true, outDir: path.join(sandbox.directory, "proofs") };
    const prove = memoize(
      (sample: SampleRequest["sample"]) =>
        inCopy((copy) => proveTests({ ...copy, ...cached }, ports, { ...scope, sample })),
      { getCacheKey: (sample) => JSON.stringify(sample) },
    );

    return {
      text,
      reading: once(() => inCopy(read)),
      repairs: (findings) => inCopy((copy) => repairsIn(copy, findings)),
      runs: (expected) =>
        inCopy(async (copy) => {
          const checked = await run(copy, true);
          const isExcused = checked.precheck === "failed" && !(await expected());
          return [isExcused ? await run(copy, false) : checked, await run(copy, false)] as const;
        }),
      proof: (lines) => prove({ lines }),
      settle: (all) => prove({ lines: [], all }),
      run: (precheck) => inCopy((copy) => run(copy, precheck)),
      runAgainst: (sources) =>
        inCopy((copy) => {
          sandbox.write(quietCheckers(copy.root, "."));
          return run(copy, false);
        }, sources),
    };
  }
  const sourceOf = (source: string) => exporting[source] ?? optionalText(project, source) ?? "";
  return { file, sourceOf, version, announce };
}
