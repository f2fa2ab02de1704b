import type { FileAnalysis } from "../audit/analyzer.js";
import type { Finding } from "../audit/finding.js";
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
  /** The audit's findings, by file and by the line of each test that they name. */
  readonly #findings = new Map<string, Map<number, Finding[]>>();
  readonly #asserting = new WeakMap<
    FileEvidence,
    { rounds: number; declarations: Set<number | undefined> }
  >();
  readonly #written: WrittenAssertions;

  constructor(private readonly catalog: Catalog) {
    this.#written = new WrittenAssertions(catalog);
  }

  learn({ file, findings }: FileAnalysis): void {
    const byLine = new Map<number, Finding[]>();
    for (const finding of findings) {
      for (const line of new Set(finding.tests.map((test) => test.line)))
        byLine.set(line, [...(byLine.get(line) ?? []), finding]);
    }
    this.#findings.set(file, byLine);
  }

  hasRead(file: string): boolean {
    return this.#findings.has(file);
  }

  findingsAt({ file, line }: { file: string; line: number }): Finding[] {
    return this.#findings.get(file)?.get(line) ?? [];
  }

  /** The declarations of which some case runs an assertion. */
  #assertingIn(evidence: FileEvidence): Set<number | undefined> {
    const known = this.#asserting.get(evidence);
    if (known?.rounds === evidence.roundsBegun) return known.declarations;
    const asserting = [...evidence.tests.values()].filter(
      (test) => assertionsRun(test, this.catalog.probes).length > 0,
    );
    const declarations = new Set(asserting.map(({ declaration }) => declaration));
    this.#asserting.set(evidence, { rounds: evidence.roundsBegun, declarations });
    return declarations;
  }

  #factsOf(candidate: Candidate): TestFacts {
    const { journal, test, place } = candidate;
    const written = this.#written
      .of(test, journal.evidence)
      .map((id) => assertionAt(this.catalog.probes, id));
    const probe = test.declaration === undefined ? undefined : this.catalog.probes[test.declaration];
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
      results: journal.evidence.results,
      findings: this.findingsAt(place),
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
    const isIdleCase =
      judgement.cause === "assertions-never-ran" &&
      this.#assertingIn(candidate.journal.evidence).has(candidate.test.declaration);
    if (!isIdleCase) return judgement;
    return {
      verdict: "weak",
      cause: "assertions-dormant",
      reason: "Only other cases of its table run an assertion.",
    };
  }

  /** Where the work on its file was cut short, `isSearched` says whether the search for this test's witness had ended. */
  verdict(
    candidate: Candidate,
    { isCutShort, isSearched }: { isCutShort: boolean; isSearched: boolean },
  ): JudgedTest {
    const { test, place } = candidate;
    let judgement = this.suspicion(candidate);
    const isUnconfirmed = judgement.verdict === "hollow" && !isConfirmed(test, judgement);
    const isOpen = judgement.verdict !== "proven" && judgement.cause !== "refused" && !test.failure;
    if (isCutShort && isOpen && (!isSearched || isUnconfirmed)) {
      judgement = {
        verdict: "inconclusive",
        cause: "unfinished",
        reason: "The work on its file was cut short.",
      };
    } else if (isUnconfirmed) {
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
