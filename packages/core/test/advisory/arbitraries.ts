import { anAdvisory } from "@truegreen/core/testing";
import fc from "fast-check";

const MARKUP = [
  "`",
  "``",
  "*",
  "**",
  "\\",
  "\n",
  "\r\n",
  " ",
  "\t",
  "- ",
  "1. ",
  "### ",
  "—",
  " — ",
  "&#10;",
  '"',
  ":",
  ";",
];
const WORDS = [
  "N/A",
  "none",
  "[Blocking]",
  "Evidence:",
  "**Marking:**",
  " [pre-existing]",
  "é",
  "😀",
  "\u2028",
  "\u001b",
  "a",
  "f(x)",
];

/** Text made of whatever could confuse a writer or a reader of Markdown. */
export const text = fc.oneof(
  fc
    .array(fc.constantFrom(...MARKUP, ...WORDS), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join("")),
  fc.string({ unit: "binary", minLength: 1, maxLength: 8 }),
);
const maybeEmpty = fc.oneof(fc.constant(""), text);
const few = <T>(item: fc.Arbitrary<T>, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });
const line = fc.integer({ min: 1, max: 3 });
const file = fc.oneof(fc.constantFrom("a.test.ts", "b.test.ts"), text);
const name = fc.constantFrom("tester-coverage", "tester-artisan", "tester-architect", "gpt 4.1");
const optional = <T>(key: string, value: fc.Arbitrary<T>) =>
  fc.oneof(
    fc.constant({}),
    value.map((given) => ({ [key]: given })),
  );
const merged = (...parts: fc.Arbitrary<object>[]) =>
  fc.tuple(...parts).map((all) => Object.assign({}, ...all));

const concern = merged(
  fc.record({
    severity: fc.constantFrom("Blocking", "Advisory"),
    file,
    line,
    test: maybeEmpty,
    preExisting: fc.boolean(),
    principles: few(
      text.map((given) => `p${given.replaceAll(";", "")}p`),
      1,
    ),
    evidence: text,
    recommendation: text,
  }),
  optional("cause", text),
);

const specification = merged(
  fc.record({
    behavior: fc.oneof(fc.constantFrom("Adds", "adds."), text),
    scope: fc.constantFrom("unit", "integration", "edge", "regression", "characterization"),
    setup: text,
    action: text,
    assertion: text,
    notes: maybeEmpty,
  }),
  optional("source", fc.record({ file, line })),
);

const failure = fc.record({
  file,
  test: maybeEmpty,
  location: text,
  expected: text,
  got: text,
  likelyCause: fc.constantFrom("bug in source", "bug in test", "flaky"),
});

/** What the specialists of one run have in common. */
export const run = fc.record({
  target: text,
  execution: fc.constantFrom("FAIL", "N/A"),
  status: merged(
    fc.record({
      passed: fc.nat(),
      failed: fc.nat(),
      modulesWithTests: few(file),
      modulesWithoutTests: few(file),
    }),
    optional("incomplete", text),
  ),
  failures: few(failure),
});

export const specialistOf = (shared: object) =>
  merged(
    fc.record({
      lens: fc.constantFrom("coverage", "craft", "testability"),
      specialization: name,
      audit: few(concern),
      characterizations: few(
        fc.record({ target: file, rationale: text, observed: few(text, 1), marking: text }),
      ),
      tradeOffs: few(fc.record({ author: name, text })),
      summary: text,
    }),
    fc.oneof(
      fc.record({ specifications: few(specification) }),
      fc.record({ notApplicable: fc.record({ specifications: text }) }),
    ),
    optional("quality", fc.constant("BLOCKING")),
  ).map((own) => anAdvisory({ ...shared, ...own }));

export const specialists = run.chain((shared) => few(specialistOf(shared), 1));
