import type { JudgedFunction, JudgedMutant } from "../proof/proof.js";
import { readChange, type Change } from "../trials/changes.js";
import type { FileEvidence, TestEvidence } from "../trials/evidence.js";
import type { Instructions } from "../trials/journal.js";
import type { Catalog } from "./catalog.js";
import { editOf, type Edit } from "./edits.js";
import type { CodeJudge } from "./judge-code.js";
import { placeOf } from "./test-verdicts.js";

const MOST_TESTS = 5;
const MOST_CALLS = 3;
const MOST_CONSTANTS = 12;
/** Without `mutants`, confirming pseudo-tested functions may take this long, plus half a run of the suite. */
const CONFIRMATION_MS = 10_000;

export interface CodeReport {
  catalog: Catalog;
  judge: CodeJudge;
  evidence: readonly FileEvidence[];
  /** Names a mutant by its edit. */
  idOf: (edit: Edit) => string;
  /** Whether code that no test reached is worth listing. */
  listsUnreached: boolean;
  /** How many of the tests that run some code to list. */
  mostTests?: number;
}

/** The changes that no test has noticed, and that must be tried from import on before anything is said of them. */
export function suspectsOf(report: CodeReport, { depth }: Instructions): Change[] {
  const { catalog, judge, evidence } = report;
  if (depth === "sample")
    return namedConstants(report).filter((change) => judge.killsOf(change).length === 0);
  const mutants: Change[] = [];
  const functions: { guts: Change[]; cost: number }[] = [];
  for (const [id, probe] of catalog.entries()) {
    if (probe.isOutOfScope || !judge.isReached(id) || judge.isRemote(id)) continue;
    mutants.push(...judge.mutantsAt(id).filter((change) => judge.killsOf(change).length === 0));
    if (probe.kind !== "function" || probe.name === undefined || probe.isTrivial) continue;
    const guts = judge.gutsOf(id, probe);
    if (guts.every((gut) => judge.killsOf(gut).length === 0))
      functions.push({ guts, cost: guts.length * judge.costOf(id) });
  }
  let allowance =
    depth === "tests" ? evidence.reduce((sum, { roundMs }) => sum + roundMs / 2, CONFIRMATION_MS) : Infinity;
  const affordable = functions
    .toSorted((a, b) => a.cost - b.cost)
    .filter(({ cost }) => (allowance -= cost) >= 0);
  return [...new Set([...affordable.flatMap(({ guts }) => guts), ...mutants])];
}

/** Whether each function that is to be judged is tested, and each mutant detected. */
export const isAllNoticed = ({ catalog, judge }: CodeReport): boolean =>
  [...catalog.entries()].every(([id, probe]) => {
    const isJudged = probe.kind === "function" && probe.name !== undefined && !probe.isOutOfScope;
    if (isJudged && judge.judgeFunction(id, probe).verdict !== "tested") return false;
    return judge.mutantsAt(id).every((change) => judge.killsOf(change).length > 0);
  });

/** A constant is set at import, so no repeat of a test can feel a change to it. */
function namedConstants({ catalog, judge }: CodeReport): Change[] {
  const entries = [...catalog.entries()];
  const names = new Set(
    entries.flatMap(([, probe]) => (probe.kind === "test" && !probe.isOutOfScope ? probe.names : [])),
  );
  return entries
    .filter(([, probe]) => probe.kind === "mutant" && names.has(probe.within ?? ""))
    .filter(([id]) => judge.isReached(id) && judge.testsReaching(id).length === 0)
    .flatMap(([id]) => judge.mutantsAt(id))
    .slice(0, MOST_CONSTANTS);
}

export function judgeCode(report: CodeReport): { functions: JudgedFunction[]; mutants: JudgedMutant[] } {
  const { catalog, judge, evidence, idOf, listsUnreached, mostTests = MOST_TESTS } = report;
  const reference = (one: { evidence: FileEvidence; test: TestEvidence }) => {
    const { file, line } = placeOf(catalog, one.evidence.file, one.test);
    return { file, line, name: one.test.name };
  };
  const reachedBy = (id: number) => judge.testsReaching(id).slice(0, mostTests).map(reference);
  const differenceUnder = (change: Change): JudgedMutant["difference"] => {
    const [seen] = evidence.flatMap(({ differences }) => differences.get(change) ?? []);
    const probe = seen && catalog.probes[seen.probe];
    return seen && probe?.kind === "function" ? { function: probe.name ?? "", ...seen.call } : undefined;
  };
  const calls = new Map<number, Map<string, JudgedFunction["calls"][number]>>();
  for (const { probe, call } of evidence.flatMap((file) => file.calls)) {
    calls.set(
      probe,
      (calls.get(probe) ?? new Map<string, typeof call>()).set(JSON.stringify(call.arguments), call),
    );
  }

  const entries = [...catalog.entries()].filter(([, { isOutOfScope }]) => !isOutOfScope);
  const entered = new Set(
    entries.filter(([id, { kind }]) => kind === "function" && judge.isReached(id)).map(([, , file]) => file),
  );
  const functions: JudgedFunction[] = [];
  const mutants = new Map<string, JudgedMutant>();
  for (const [id, probe, file] of entries) {
    const isListed =
      judge.isReached(id) || (listsUnreached && (entered.has(file) || !catalog.sources.get(file)?.isSide));
    if (isListed && probe.kind === "function" && probe.name !== undefined) {
      functions.push({
        ...catalog.spanOf(id),
        name: probe.name,
        ...judge.judgeFunction(id, probe),
        reachedBy: reachedBy(id),
        calls: [...(calls.get(id)?.values() ?? [])].slice(0, MOST_CALLS),
      });
    }
    for (const change of isListed || entered.has(file) ? judge.mutantsAt(id) : []) {
      const edit = editOf(catalog, change);
      const killedBy = judge.killsOf(change).flatMap(({ evidence: where, test, trial }) => {
        const by = trial.outcome === "assertion" ? ("assertion" as const) : ("crash" as const);
        return test ? [{ ...reference({ evidence: where, test }), by, message: trial.message ?? "" }] : [];
      });
      const isMarkup = probe.kind === "function" && probe.markup !== undefined;
      const gutMutator = isMarkup
        ? "Markup"
        : readChange(change).gut === "nothing"
          ? "BlockStatement"
          : "ReturnValue";
      const judged = judge.judgeMutant(change);
      const mutant: JudgedMutant = {
        id: idOf(edit),
        ...edit,
        mutator: probe.kind === "mutant" ? (probe.edit?.mutator ?? "") : gutMutator,
        function:
          probe.kind === "mutant" ? probe.edit?.function : probe.kind === "function" ? probe.name : undefined,
        ...judged,
        difference: judged.status === "survived" ? differenceUnder(change) : undefined,
        killedBy: killedBy.slice(0, MOST_TESTS),
        reachedBy: reachedBy(id),
      };
      if (!mutants.has(mutant.id)) mutants.set(mutant.id, mutant);
    }
  }
  return { functions, mutants: [...mutants.values()] };
}
