import { err, ok, Result } from "neverthrow";
import { compareText, groupBy, sorted, unique } from "../text/lists.js";
import {
  impliedQuality,
  LENSES,
  LIST_SECTIONS,
  worstQuality,
  type Advisory,
  type Characterization,
  type FailedTest,
  type DesignConcern,
  type Lens,
  type MasterAdvisory,
  type SpecialistAdvisory,
  type Specification,
} from "./advisory.js";
import { mergeAudits, normalized } from "./merge-audits.js";
import { locateAdvisory, type AdvisoryError, type Located } from "./parse-advisory.js";
import { summarizeAdvisory } from "./summary.js";
import { writeAdvisory } from "./write-advisory.js";

/** An advisory's Markdown, and what to call it in an error. */
export interface AdvisoryText {
  readonly name: string;
  readonly markdown: string;
}

interface Input {
  readonly advisory: SpecialistAdvisory;
  readonly name: string;
  readonly lines: Located["lines"];
}

/** Joins the specialists' advisories into one plan. Their order does not matter. */
export function synthesize(
  advisories: readonly (Advisory | AdvisoryText)[],
): Result<MasterAdvisory, AdvisoryError> {
  return Result.combine(advisories.map(toInput)).andThen((given) => {
    const inputs = given
      .map((input) => ({ ...input, key: writeAdvisory(input.advisory) }))
      .sort(
        (a, b) =>
          LENSES.indexOf(a.advisory.lens) - LENSES.indexOf(b.advisory.lens) || compareText(a.key, b.key),
      );
    const [first, ...others] = inputs;
    if (!first)
      return err({
        code: "no-advisory" as const,
        message: "There is no advisory to join.",
        hint: "Give at least one.",
      });
    const conflict = others.map((other) => disagreement(first, other)).find(Boolean);
    return conflict
      ? err(conflict)
      : ok(
          merge(
            first.advisory,
            inputs.map(({ advisory }) => advisory),
          ),
        );
  });
}

function toInput(given: Advisory | AdvisoryText): Result<Input, AdvisoryError> {
  const name =
    "markdown" in given ? given.name : given.lens === "master" ? "An advisory" : given.specialization;
  const located: Result<Located, AdvisoryError> =
    "markdown" in given ? locateAdvisory(given.markdown) : ok({ advisory: given, lines: {} });
  return located
    .mapErr((error) => ({ ...error, message: `${name}: ${error.message}` }))
    .andThen(({ advisory, lines }) => {
      if (advisory.lens !== "master") return ok({ advisory, name, lines });
      const hint = "Give the specialists' advisories that it was made from.";
      return err({
        code: "invalid-advisory" as const,
        message: `${name} is already a master advisory.`,
        hint,
      });
    });
}

const listed = (names: readonly string[]) => sorted(names).join(", ") || "none";
const failureKey = ({ file, test }: FailedTest) => `${file} (${test})`;

/** What every specialist must have seen alike, since all read the same run. */
const SHARED_FACTS: [part: string, what: string, read: (advisory: Advisory) => string][] = [
  ["execution", "execution", ({ execution }) => execution],
  ["status", "the tests run", ({ status }) => `${status.passed} passed, ${status.failed} failed`],
  ["status", "the modules with tests", ({ status }) => listed(status.modulesWithTests)],
  ["status", "the modules without tests", ({ status }) => listed(status.modulesWithoutTests)],
  ["failures", "the failures", ({ failures }) => listed(failures.map(failureKey))],
];

function disagreement(one: Input, other: Input): AdvisoryError | undefined {
  const fact = SHARED_FACTS.find(([, , read]) => read(one.advisory) !== read(other.advisory));
  if (!fact) return undefined;
  const [part, what, read] = fact;
  const says = ({ name, lines, advisory }: Input) =>
    `${name}${lines[part] ? `, line ${lines[part]},` : ""} says ${read(advisory)}`;
  return {
    code: "advisories-disagree",
    message: `The specialists disagree on ${what}: ${says(one)}, but ${says(other)}.`,
    hint: "Run the tests again, and have every specialist advise from that one run.",
    line: other.lines[part],
  };
}

function merge(first: SpecialistAdvisory, advisories: readonly SpecialistAdvisory[]): MasterAdvisory {
  const ledBy = (lens: Lens) =>
    advisories.toSorted((a, b) => Number(b.lens === lens) - Number(a.lens === lens));
  const audit = mergeAudits(ledBy("craft"));
  const specifications = advisories.flatMap((advisory) => advisory.specifications);
  const characterizations = advisories.flatMap((advisory) => advisory.characterizations);
  const tradeOffs = ledBy("testability").flatMap(tradeOffsOf);
  const incomplete = unique(advisories.flatMap(({ status }) => status.incomplete ?? [])).join(" ");
  const content = {
    execution: first.execution,
    quality: worstQuality([...advisories.map(({ quality }) => quality), impliedQuality(audit)]),
    status: { ...first.status, ...(incomplete && { incomplete }) },
    audit,
    specifications: groups(specifications, ({ behavior }) => normalized(behavior)).map(simplest),
    failures: first.failures,
    characterizations: groups(characterizations, ({ target }) => target).map(mergeCharacterizations),
    tradeOffs: groups(tradeOffs, ({ author, text, blocking }) =>
      JSON.stringify([author, text, blocking]),
    ).map(([concern]) => concern),
  };
  // A section is N/A only if it is so to every specialist; else one of them looked, and found nothing.
  const unused = LIST_SECTIONS.filter((section) =>
    advisories.every(({ notApplicable }) => notApplicable[section]),
  );
  return {
    schemaVersion: 1,
    kind: "advisory",
    lens: "master",
    target: first.target,
    synthesizedFrom: advisories.map(({ specialization, quality }) => ({ specialization, quality })),
    ...content,
    notApplicable: Object.fromEntries(unused.map((section) => [section, first.notApplicable[section]])),
    summary: summarizeAdvisory(content),
  };
}

type Group<Item> = [Item, ...Item[]];

const groups = <Item>(items: readonly Item[], keyOf: (item: Item) => string) => [
  ...groupBy(items, keyOf).values(),
];

/** Where no finding explains why an advisory is BLOCKING, its design concerns do, marked or not. */
function tradeOffsOf({ quality, audit, tradeOffs }: SpecialistAdvisory): DesignConcern[] {
  const isUnexplained = quality === "BLOCKING" && impliedQuality(audit, tradeOffs) !== "BLOCKING";
  return isUnexplained ? tradeOffs.map((concern) => ({ ...concern, blocking: true })) : tradeOffs;
}

/** Of specifications for one behavior: a fake before a mock, then the shorter set-up. */
function simplest(group: Group<Specification>): Specification {
  const usesMock = ({ setup }: Specification) =>
    Number(/(?<!\b(no|not|without|of) (a )?)\b(mock|sp(y|ie)|stub)/i.test(setup));
  const [best = group[0]] = group.toSorted(
    (a, b) => usesMock(a) - usesMock(b) || a.setup.length - b.setup.length,
  );
  return best;
}

const mergeCharacterizations = (group: Group<Characterization>): Characterization => ({
  ...group[0],
  rationale: unique(group.map(({ rationale }) => rationale)).join(" "),
  observed: unique(group.flatMap(({ observed }) => observed)),
});
