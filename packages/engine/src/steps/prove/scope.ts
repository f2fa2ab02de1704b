import type { Shard } from "@truegreen/core/contract";
import { isWithin } from "@truegreen/core/project";
import type { SourceReader } from "@truegreen/core/run";
import type { Catalog } from "@truegreen/core/verdicts";
import {
  changedLines,
  changesSince,
  git,
  isInRepository,
  sinceCommit,
  type FileChange,
} from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { inShard, testFiles, type Targets } from "../../project/test-files.js";
import type { Tree } from "../../project/tree.js";
import { refuse } from "../../refusal.js";
import { selectChanges } from "../run/scope/select-changes.js";

type Span = { file: string; line: number; endLine: number };

/** To run this many test files in vain costs less than to load the compiler that could rule them out. */
const FEW_FILES = 3;

export interface ProofScopeRequest {
  since?: string;
  shard?: Shard;
  /** The line of the one test to judge. */
  line?: number;
  /** The lines of the only tests to repeat, where all code still gets a verdict. */
  lines?: readonly number[];
  /** Traces a change to the tests that can reach it. Without one, every test is taken to. */
  reader?: SourceReader;
}

/** The test files that a proof runs. */
export interface FileSelection {
  /** Those that we know of. */
  testFiles: readonly string[];
  /** Those that the caller named one by one. */
  namedFiles: readonly string[];
  /** Those that are not run, because they can reach nothing that is to be judged. */
  unrelated: readonly string[];
  /** Whether files are left out that might run the code. Otherwise the runners may also run files that we do not know of. */
  isNarrowed: boolean;
}

export interface ProofScope extends FileSelection {
  /** Whether every test that runs gets a verdict. */
  isWhole: boolean;
  commit?: string;
  /** Where only the changed tests are selected: gives the files to run if those leave changed code unnoticed. */
  widen?: (options: { hasTime: boolean }) => Promise<FileSelection>;
}

/** Chooses the test files to run, and marks the probes that get no verdict. */
export async function chooseScope(
  project: Project,
  catalog: Catalog,
  tree: Tree,
  targets: Targets,
  { since, shard, line, lines, reader }: ProofScopeRequest,
): Promise<ProofScope> {
  const files = [...tree.keys()];
  const isProduction = (file: string) => catalog.sources.get(file)?.role === "production";
  const namedTests = targets.files.filter((file) => !isProduction(file));
  const isTargeted = (file: string) => targets.paths.some((target) => isWithin(file, target));
  // Naming only production code asks about that code, and any test may be the one that checks it.
  const isAboutCode = namedTests.length === 0 && !targets.paths.includes(".");
  const commit = since === undefined ? undefined : await sinceCommit(project.root, since);
  const changes = commit ? await changesSince(project.root, commit) : [];
  const isChanged = commit ? await changedSpans(project, catalog, commit, changes) : () => true;

  const wantedLines = line === undefined ? lines : [line];
  const inScope = { tests: new Set<string>(), code: new Set<string>() };
  for (const [id, probe, file] of catalog.entries()) {
    if (probe.kind === "module" || probe.kind === "assertion") continue;
    const span = () => catalog.spanOf(id);
    const isWanted =
      probe.kind === "test"
        ? !isAboutCode && (wantedLines?.some((at) => overlaps(span(), at, at)) ?? true)
        : line === undefined && (!isAboutCode || isTargeted(file));
    probe.isOutOfScope =
      !isWanted || (commit !== undefined && !isChanged(span(), probe.kind === "test")) || undefined;
    if (probe.isOutOfScope) continue;
    inScope[probe.kind === "test" ? "tests" : "code"].add(file);
  }
  if (isAboutCode && inScope.code.size === 0 && !commit) {
    refuse(
      "no-tests",
      `There is no test and no production code in ${targets.paths.join(", ")}.`,
      "Check the paths.",
    );
  }

  const allTests = testFiles(project, files);
  const candidates = isAboutCode ? allTests : namedTests;
  const selectionOf = (isRun: (file: string) => boolean) => {
    const chosen = inShard(candidates.filter(isRun), shard);
    return { testFiles: chosen, namedFiles: chosen.filter((file) => targets.paths.includes(file)) };
  };
  async function widen({ hasTime }: { hasTime: boolean }): Promise<FileSelection> {
    const unrelated = new Set<string>();
    if (commit && reader && hasTime && candidates.length - inScope.tests.size > FEW_FILES) {
      const open = () => reader.open({ root: project.root, files });
      const judged = changes.filter(({ file }) => inScope.code.has(file) || inScope.tests.has(file));
      const suite = { tree, tests: candidates, mayBeEmpty: false };
      const { without = [] } = await selectChanges(project, open, suite, judged);
      for (const file of without) unrelated.add(file);
    }
    return {
      ...selectionOf((file) => !unrelated.has(file)),
      unrelated: [...unrelated],
      isNarrowed: shard !== undefined || (!isAboutCode && !targets.paths.includes(".")),
    };
  }

  const scope = { isWhole: commit === undefined && wantedLines === undefined && !isAboutCode, commit };
  const hasCode = inScope.code.size > 0;
  const known = new Set(allTests);
  // A shard cannot know what another's tests will notice, and any file may run a test that a helper declares.
  const isOpen = (hasCode && shard !== undefined) || [...inScope.tests].some((file) => !known.has(file));
  if (commit === undefined || isOpen) return { ...scope, ...(await widen({ hasTime: true })) };
  return {
    ...scope,
    ...selectionOf((file) => inScope.tests.has(file)),
    unrelated: [],
    isNarrowed: true,
    widen: hasCode ? widen : undefined,
  };
}

/** The declarations of the tests that were changed last: since the last commit, or else by it. */
export async function changedTests(project: Project, catalog: Catalog): Promise<number[]> {
  if (!(await isInRepository(project.root))) return [];
  for (const ref of ["HEAD", "HEAD^"]) {
    const commit = (await git(project.root, "rev-parse", "--verify", ref))?.trim();
    const changes = commit ? await changesSince(project.root, commit) : [];
    const ofTests = changes.filter(({ file }) => catalog.sources.get(file)?.role === "test");
    if (!commit || ofTests.length === 0) continue;
    const isChanged = await changedSpans(project, catalog, commit, ofTests);
    return [...catalog.entries()].flatMap(([id, { kind }]) =>
      kind === "test" && isChanged(catalog.spanOf(id), true) ? id : [],
    );
  }
  return [];
}

const overlaps = ({ line, endLine }: Omit<Span, "file">, from: number, to: number) =>
  line <= to && from <= endLine;
/** Lines between tests that change what no test does. */
const INERT = /^\s*($|import\b|\/[/*]|\*|[\s)}\];,]+$|(describe|suite)\b|.*\brequire\()/;

async function changedSpans(project: Project, catalog: Catalog, commit: string, changes: FileChange[]) {
  const changed = new Map<string, Set<number>>();
  for (const change of changes.filter(({ file }) => catalog.sources.has(file))) {
    const last = catalog.positionOf(change.file, Infinity).line;
    const hunks = await changedLines(project.root, commit, change);
    changed.set(
      change.file,
      new Set(hunks.flatMap(([line, to]) => linesOf({ line, endLine: Math.min(to, last) }))),
    );
  }

  // A changed hook or helper may hollow out any test of its file.
  const hasSharedChange = (file: string, lines: ReadonlySet<number>) => {
    const { base = 0, probes = [] } = catalog.units.get(file) ?? {};
    const inTests = new Set(
      probes.flatMap(({ kind }, at) => (kind === "test" ? linesOf(catalog.spanOf(base + at)) : [])),
    );
    const isShared = (text: string, at: number) =>
      lines.has(at + 1) && !inTests.has(at + 1) && !INERT.test(text);
    return inTests.size > 0 && catalog.textOf(file).split("\n").some(isShared);
  };
  const shared = new Set([...changed].flatMap(([file, lines]) => (hasSharedChange(file, lines) ? file : [])));
  return (span: Span, isTest: boolean): boolean => {
    const lines = changed.get(span.file);
    return (
      (isTest && shared.has(span.file)) ||
      (lines !== undefined && linesOf(span).some((line) => lines.has(line)))
    );
  };
}

const linesOf = ({ line, endLine }: Omit<Span, "file">) =>
  Array.from({ length: endLine - line + 1 }, (_, at) => line + at);
