import type { FileAnalysis } from "../audit/analyzer.js";
import type { JudgedTest, Proof } from "../proof/proof.js";
import { FileEvidence, type TestEvidence } from "../trials/evidence.js";
import type { Instructions } from "../trials/journal.js";
import {
  assertionAt,
  assertionsRun,
  isGreen,
  isGroup,
  isInScope,
  isOrdinary,
  refusedUnbroken,
} from "../trials/reading.js";
import type { Catalog } from "./catalog.js";
import { editOf } from "./edits.js";
import { isConfirmed, judgeTest, type Judgement, type TestFacts } from "./judge-test.js";
import { WrittenAssertions } from "./written-assertions.js";

const TYPE_TESTS = /(\b(types|typings?)|[a-z]Types)[./]/;
const TYPE_SUITE = /^(types|typings?|typescript|type (tests?|checks?|inference|safety))$/i;

/** The evidence on one test file, in one of the runner's projects. */
interface NamedEvidence {
  name: string;
  evidence: FileEvidence;
}

export interface Candidate {
  journal: NamedEvidence;
  test: TestEvidence;
  place: Pick<JudgedTest, "file" | "line" | "endLine">;
}

/** Where a test is declared. A runner may have run a compiled copy of its file, and a helper may have declared it. */
export function placeOf(catalog: Catalog, file: string, { declaration }: TestEvidence): Candidate["place"] {
  const span = declaration === undefined ? undefined : catalog.spanOf(declaration);
  return span && (span.file === file || !catalog.sources.has(file)) ? span : { file, line: 1, endLine: 1 };
}

/** The tests that get a verdict. */
export const candidatesIn = (
  journals: readonly NamedEvidence[],
  catalog: Catalog,
  instructions: Instructions,
): Candidate[] =>
  journals.flatMap((journal) =>
    [...journal.evidence.tests.values()]
      .filter((test) => isInScope(test, instructions) && !isGroup(test, instructions.probes))
      .map((test) => ({ journal, test, place: placeOf(catalog, journal.evidence.file, test) })),
  );

/** Joins the evidence on each test with what its source says. */
export class TestJudge {
  readonly analyses = new Map<string, FileAnalysis>();
  readonly #written: WrittenAssertions;

  constructor(private readonly catalog: Catalog) {
    this.#written = new WrittenAssertions(catalog);
  }

  #factsOf(candidate: Candidate): TestFacts {
    const { journal, test, place } = candidate;
    const written = this.#written
      .of(test, journal.evidence)
      .map((id) => assertionAt(this.catalog.probes, id));
    const probe = test.declaration === undefined ? undefined : this.catalog.probes[test.declaration];
    const findings = this.analyses.get(place.file)?.findings ?? [];
    const isFiledUnderTypes =
      TYPE_TESTS.test(place.file) || test.suites.some((name) => TYPE_SUITE.test(name));
    return {
      written: {
        ordinary: written.filter(isOrdinary).length,
        incomplete: written.filter((one) => one?.strength === "incomplete").length,
        tripwires: written.filter((one) => one?.strength === "tripwire").length,
      },
      checksTypes:
        (probe?.kind === "test" && probe.checksTypes === true) ||
        (isFiledUnderTypes && written.every((one) => one?.strength === "existence")),
      refusedInFile: journal.evidence.refusedOutside[0],
      findings: findings.filter(({ tests }) => tests.some(({ line }) => line === place.line)),
    };
  }

  /** What the evidence points to, before confirmation. */
  suspicion(candidate: Candidate): Judgement {
    if (this.catalog.sources.get(candidate.place.file)?.role === "production") {
      const reason = "Its file was taken for production code. Name it under `include` in the configuration.";
      return { verdict: "inconclusive", cause: "unrecognised", reason };
    }
    const { probes } = this.catalog;
    const judgement = judgeTest(candidate.test, probes, this.#factsOf(candidate));
    const isAssertingCase = (other: TestEvidence) =>
      other.declaration === candidate.test.declaration && assertionsRun(other, probes).length > 0;
    if (
      judgement.cause !== "assertions-never-ran" ||
      ![...candidate.journal.evidence.tests.values()].some(isAssertingCase)
    ) {
      return judgement;
    }
    return {
      verdict: "weak",
      cause: "assertions-dormant",
      reason: "Only other cases of its table run an assertion.",
    };
  }

  verdict(candidate: Candidate, isFinished: boolean): JudgedTest {
    const { test, place } = candidate;
    let judgement = this.suspicion(candidate);
    if (!isFinished && judgement.verdict !== "proven" && judgement.cause !== "refused" && isGreen(test)) {
      judgement = {
        verdict: "inconclusive",
        cause: "unfinished",
        reason: "The work on its file was cut short.",
      };
    } else if (judgement.verdict === "hollow" && !isConfirmed(test, judgement)) {
      judgement = {
        verdict: "inconclusive",
        cause: "unconfirmed",
        reason: "It looked hollow, but not in a fresh process.",
      };
    }
    const { verdict, cause, reason, witness: trial } = judgement;
    const failed = trial?.failed?.at(-1);
    const { file, line } = this.catalog.spanOf(failed ?? 0);
    const witness = trial && {
      ...editOf(this.catalog, trial.change),
      assertion: failed === undefined ? undefined : { file, line },
      message: trial.message ?? "",
    };
    const changesTried = new Set(test.trials.map(({ change }) => change)).size;
    return {
      ...place,
      name: test.name,
      suites: test.suites,
      verdict,
      witness: witness ?? null,
      cause,
      reason,
      changesTried,
    };
  }

  /** The assertions of passing tests, and of their helpers, that nothing executed. */
  unexecuted(
    candidates: readonly Candidate[],
    journals: readonly NamedEvidence[],
    isNarrowed: boolean,
  ): Proof["unexecutedAssertions"] {
    const executed = new Set(
      journals
        .flatMap(({ evidence }) => [
          evidence.outside,
          ...[...evidence.tests.values()].map(({ reach }) => reach),
        ])
        .flatMap((ids) => [...ids]),
    );
    const written = candidates.flatMap(({ journal, test, place }) => {
      // A test that was left out may be the one that runs a shared helper's assertion.
      const isLocal = (id: number) => !isNarrowed || this.catalog.fileOf(id) === place.file;
      const isFaithful =
        isGreen(test) && !refusedUnbroken(test) && journal.evidence.refusedOutside.length === 0;
      return isFaithful ? this.#written.of(test, journal.evidence).filter(isLocal) : [];
    });
    return [...new Set(written)]
      .filter((id) => !executed.has(id) && isOrdinary(assertionAt(this.catalog.probes, id)))
      .map((id) => {
        const { file, line } = this.catalog.spanOf(id);
        return { file, line, text: this.catalog.textOf(file, this.catalog.probes[id]?.at) };
      });
  }
}
