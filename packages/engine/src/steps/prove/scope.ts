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

export interface ProofScope {
  testFiles: string[];
  namedFiles: string[];
  /** The test files that are not run, because they can reach nothing that is to be judged. */
  unrelated: string[];
  /** Whether some of the project's test files are left out, so that silence about a function means little. */
  isNarrowed: boolean;
  /** Whether every test that runs gets a verdict. */
  isWhole: boolean;
  commit?: string;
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

  const candidates = isAboutCode ? testFiles(project, files) : namedTests;
  const needsAll = commit === undefined || inScope.code.size > 0;
  const unrelated = new Set<string>();
  if (commit && reader && needsAll && candidates.length - inScope.tests.size > FEW_FILES) {
    const open = () => reader.open({ root: project.root, files });
    const judged = changes.filter(({ file }) => inScope.code.has(file) || inScope.tests.has(file));
    const suite = { tree, tests: candidates, mayBeEmpty: false };
    const { without = [] } = await selectChanges(project, open, suite, judged);
    for (const file of without) unrelated.add(file);
  }
  const isRun = (file: string) => (needsAll ? !unrelated.has(file) : inScope.tests.has(file));
  const chosen = inShard(candidates.filter(isRun), shard);
  return {
    testFiles: chosen,
    namedFiles: chosen.filter((file) => targets.paths.includes(file)),
    unrelated: [...unrelated],
    isNarrowed: shard !== undefined || !needsAll || (!isAboutCode && !targets.paths.includes(".")),
    isWhole: commit === undefined && wantedLines === undefined && !isAboutCode,
    commit,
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
