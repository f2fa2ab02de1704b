import { isTestCode, roleOf, SOURCE_FILE } from "@truegreen/core/project";
import type { JudgedTest } from "@truegreen/core/proof";
import { isGreen, refusedUnbroken } from "@truegreen/core/trials";
import { candidatesIn, Catalog, refusedJudgement, type Candidate } from "@truegreen/core/verdicts";
import { textAt } from "../../project/git.js";
import { withSandbox } from "../../sandbox/sandbox.js";
import type { Verdicts } from "./judge-project.js";
import type { ProofScope } from "./scope.js";
import { TrialRunner, type ProofJob } from "./trial-runner.js";
import { unfinishedFiles } from "./unfinished.js";

const DATA_FILE = /(?<!(^|\/)(package(-lock)?|tsconfig.*|pnpm-.*|.*\.config))\.(json|ya?ml)$/;
const MISSING_IMPORT =
  /is not (a function|a constructor|defined)|Cannot find (module|package)|does not provide an export|Failed to (resolve|load)|has no exported member|No ".*" export is defined/;

/** Runs the new tests twice: against the production code as it is, and as it was. */
export async function judgeRegression(proofJob: ProofJob, scope: ProofScope): Promise<Verdicts> {
  const { project, catalog: whole } = proofJob;
  const commit = scope.commit ?? "";
  const isTest = (file: string) => whole.sources.get(file)?.role === "test" || isTestCode(file);
  const isProduction = (file: string) =>
    !isTest(file) &&
    (whole.sources.has(file) ||
      DATA_FILE.test(file) ||
      (SOURCE_FILE.test(file) && roleOf(file) !== "tooling"));
  const old: Record<string, string | null> = {};
  for (const file of scope.changes
    .flatMap(({ file: to, from }) => (from ? [to, from] : [to]))
    .filter(isProduction)) {
    old[file] = (await textAt(project.root, commit, file)) ?? null;
  }

  const units = [...whole.units].filter(([file]) => isTest(file));
  const catalog = new Catalog(whole.sources, new Map(units), whole.problems);
  for (const [id, probe] of catalog.entries()) probe.isOutOfScope = whole.probes[id]?.isOutOfScope;
  const observe = (message: string, overlay: typeof old) =>
    withSandbox(project, { overlay }, async (sandbox) => {
      const trialRunner = new TrialRunner({ ...proofJob, catalog, depth: "observe", overlay }, sandbox);
      await trialRunner.work(message);
      return trialRunner;
    });
  const now = await observe("Running the new tests", {});
  const before = await observe("Running them against the old code", old);

  const change = `the production code as it was at ${commit.slice(0, 7)}`;
  const edit = {
    file: Object.keys(old)[0] ?? ".",
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 1,
    before: "",
    after: "",
    change,
  };

  function judge({ journal, test, place }: Candidate): JudgedTest {
    const judged = { ...place, name: test.name, suites: test.suites, witness: null, changesTried: 1 };
    const inconclusive = (onOldCode: JudgedTest["onOldCode"], cause: string, reason: string): JudgedTest => ({
      ...judged,
      verdict: "inconclusive",
      onOldCode,
      cause,
      reason,
    });
    const evidence = before.journals.all.find(({ name }) => name === journal.name)?.evidence;
    const earlier = evidence?.tests.get(test.key);
    const refused =
      refusedUnbroken(test) ??
      (earlier && refusedUnbroken(earlier)) ??
      (earlier?.failure && evidence?.refusedOutside[0]);
    if (refused) return inconclusive("unknown", "refused", refusedJudgement(refused).reason ?? "");
    if (!isGreen(test))
      return inconclusive(
        "unknown",
        "red",
        `It fails against the present code: ${test.failure?.message ?? ""}`,
      );
    if (earlier && isGreen(earlier))
      return inconclusive("passes", "passes-on-old-code", "It passes against the old code too.");
    const message = earlier?.failure?.message ?? evidence?.error;
    if (message === undefined)
      return inconclusive("unknown", "unfinished", "It did not run against the old code.");
    if (!earlier || (MISSING_IMPORT.test(message) && lacksName(message, old, whole))) {
      return inconclusive(
        "missing-import",
        "missing-import",
        `It cannot even start against the old code: ${message}`,
      );
    }
    return { ...judged, verdict: "proven", onOldCode: "fails", witness: { ...edit, message } };
  }

  const tests = candidatesIn(now.journals.all, catalog, now.instructions).map(judge);
  const unfinished = unfinishedFiles(before.isOutOfTime ? before : now, proofJob);
  return {
    walls: now.sandbox.walls,
    tests,
    functions: [],
    mutants: [],
    unexecutedAssertions: [],
    unfinished,
    notes: [],
  };
}

/** "x.trim is not a function" may be the very bug; it is a missing import only where the old code lacks the name. */
function lacksName(message: string, old: Record<string, string | null>, catalog: Catalog): boolean {
  const name = /([\w$]+)\)? is not (a function|a constructor|defined)/.exec(message)?.[1];
  if (name === undefined) return true;
  const mentions = (text: string | null) => text?.split(/[^\w$]+/).includes(name) === true;
  const files = Object.keys(old);
  return files.some((file) => mentions(catalog.textOf(file))) && !Object.values(old).some(mentions);
}
