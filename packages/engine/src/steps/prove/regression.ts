import { declarationFinder, isPassing, isRunning, outcomeOnOldCode } from "@truegreen/core/diff";
import type { JudgedTest, Proof } from "@truegreen/core/proof";
import type { TestResult } from "@truegreen/core/run";
import { describeRefusedAct } from "@truegreen/core/sandbox";
import { compareChange } from "../../change/compare-change.js";
import { readChange } from "../../change/read-change.js";
import { withReplays, type ReplaySettings } from "../../change/replays.js";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import { sinceCommit } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { existingTargets, inShard } from "../../project/test-files.js";
import { readTree, treeDigest } from "../../project/tree.js";
import { refuse } from "../../refusal.js";
import type { Verdicts } from "./judge-project.js";
import type { ProveRequest } from "./request.js";
import { tidy } from "./tidy.js";

/** The old code may hang where the new does not. */
const PATIENCE_MS = 300_000;

/** The proof of `--regression`: the new tests on the old code, as `diff` runs them. */
export async function proveRegression(project: Project, ports: Ports, request: ProveRequest): Promise<Proof> {
  const started = performance.now();
  const { since = "HEAD", shard, budget = Infinity, timeout = project.config.timeout } = request;
  const files = await projectFiles(project);
  const { paths, files: named } = existingTargets(project, files, request.paths);
  const base = await sinceCommit(project.root, since);
  const deadline = started + Math.min(timeout, budget) * 1000;
  const verdicts = await judgeRegression(project, ports, {
    ...request,
    base,
    files: inShard(named, shard),
    deadline,
  });
  return tidy(project.secrets, {
    schemaVersion: 1,
    kind: "proof",
    head: treeDigest(readTree(project.root, files)),
    shard,
    scope: {
      targets: paths.filter((target) => target !== "."),
      since: base,
      mutants: false,
      regression: true,
    },
    ...verdicts,
    durationMs: Math.round(performance.now() - started),
  });
}

interface RegressionRequest extends Omit<ReplaySettings, "runners"> {
  base: string;
  /** The test files that may be judged. */
  files: readonly string[];
}

/** Runs the new and altered tests twice: on the production code as it is, and as it was. */
async function judgeRegression(
  project: Project,
  ports: Ports,
  request: RegressionRequest,
): Promise<Verdicts> {
  const { base } = request;
  const change = await compareChange(project, ports.changeReader, await readChange(project, base));
  const wanted = change.matching.touched.filter(
    (test) => isRunning(test) && request.files.includes(test.file),
  );
  const nothing = {
    tests: [],
    functions: [],
    mutants: [],
    unexecutedAssertions: [],
    unfinished: [],
    notes: [],
  };
  if (wanted.length === 0) return nothing;

  return withReplays(
    project,
    change,
    { ...request, runners: ports.runners, patienceMs: PATIENCE_MS },
    async (replays) => {
      const files = [...new Set(wanted.map(({ file }) => file))];
      const now = await replays.replay({ tests: "new", code: "new", files });
      if (now.facts.crash !== undefined)
        refuse(
          "no-tests",
          `No test ran in the copy of the project: ${now.facts.crash}`,
          "Check `truegreen run`.",
        );
      const before = await replays.replay({ tests: "new", code: "old", files });
      const declarationOf = declarationFinder(change.matching.now);
      const context = { changes: change.changes, hasNewSurroundings: change.surroundings.length > 0 };
      const file = change.changes.find(({ side }) => side === "code")?.file ?? ".";
      const place = { file, line: 1, column: 1, endLine: 1, endColumn: 1, before: "", after: "" };
      const witness = { ...place, change: `the production code as it was at ${base.slice(0, 7)}` };

      function verdictOn(test: TestResult): Pick<JudgedTest, "verdict" | "onOldCode"> & Partial<JudgedTest> {
        const open = (onOldCode: JudgedTest["onOldCode"], cause: string, reason: string) =>
          ({ verdict: "inconclusive", onOldCode, cause, reason }) as const;
        const outcome = outcomeOnOldCode(test, now, before, declarationOf(test), context);
        const refused = isPassing(test) ? outcome && before.facts.refused : now.facts.refused;
        if (refused) return open("unknown", "refused", Object.values(describeRefusedAct(refused)).join(" "));
        if (!isPassing(test))
          return open(
            "unknown",
            "red",
            `It fails against the present code: ${now.failureOf(test, now)?.message ?? ""}`,
          );
        if (!outcome) return open("passes", "passes-on-old-code", "It passes against the old code too.");
        const { message } = outcome.failure;
        if (outcome.isOfNewName)
          return open(
            "missing-import",
            "missing-import",
            `It cannot even start against the old code: ${message}`,
          );
        return { verdict: "proven", onOldCode: "fails", witness: { ...witness, message } };
      }

      const tests = now.facts.tests.flatMap((test): JudgedTest[] => {
        const declaration = declarationOf(test);
        if (!declaration || !wanted.includes(declaration) || !/passed|failed/.test(test.status)) return [];
        const { line, endLine } = declaration;
        const { name, suites } = test;
        return [
          {
            file: test.file,
            line,
            endLine,
            name,
            suites,
            witness: null,
            changesTried: 1,
            ...verdictOn(test),
          },
        ];
      });
      const unfinished = files.flatMap((one) => {
        const failure = now.failureOfFile(one);
        return failure
          ? [{ file: one, cause: "red", reason: `It fails against the present code: ${failure.message}` }]
          : [];
      });
      return { ...nothing, walls: replays.walls, tests, unfinished };
    },
  );
}
