import {
  impliedQuality,
  type SpecialistAdvisory,
  type Specification,
  type TestConcern,
} from "../advisory/advisory.js";
import type { Design } from "../advisory/design.js";
import { judgeShape } from "../advisory/suite-shape.js";
import { summarizeAdvisory } from "../advisory/summary.js";

/** An Advisory finding in an existing test. */
export const aTestConcern = (overrides: Partial<TestConcern> = {}): TestConcern => ({
  severity: "Advisory",
  file: "test/cart.test.ts",
  line: 12,
  test: "adds an item",
  preExisting: false,
  principles: ["one behavior per test"],
  evidence: "It checks both adding and removing.",
  recommendation: "Split it in two.",
  ...overrides,
});

/** A test that should be written. */
export const aSpecification = (overrides: Partial<Specification> = {}): Specification => ({
  behavior: "An order of exactly 50 ships free",
  scope: "edge",
  setup: "Import `shipping` from `src/cart.ts`.",
  action: "`shipping(50)`",
  assertion: "It returns `0`.",
  notes: "",
  ...overrides,
});

/** A specialist's advisory on a green run. Its quality and summary follow from its content, unless given. */
export function anAdvisory(overrides: Partial<SpecialistAdvisory> = {}): SpecialistAdvisory {
  const content = {
    execution: "PASS" as const,
    quality: impliedQuality(overrides.audit ?? [], overrides.tradeOffs),
    status: { passed: 1, failed: 0, modulesWithTests: ["src/cart.ts"], modulesWithoutTests: [] },
    audit: [],
    specifications: [],
    failures: [],
    characterizations: [],
    tradeOffs: [],
    ...overrides,
  };
  return {
    schemaVersion: 1,
    kind: "advisory",
    target: ".",
    lens: "coverage",
    specialization: `tester-${overrides.lens ?? "coverage"}`,
    notApplicable: {},
    summary: summarizeAdvisory(content),
    ...content,
  };
}

/** The design report of a suite with no tests. */
export const aDesign = (overrides: Partial<Design> = {}): Design => ({
  schemaVersion: 1,
  kind: "design",
  target: ".",
  suite: { ...judgeShape([]), smells: [] },
  notes: [],
  ...overrides,
});
