import type { Lens, SpecialistAdvisory } from "../advisory.js";
import type { AdviceFacts } from "./advice-facts.js";
import { concernsOf } from "./concerns.js";
import { coverageLens } from "./coverage-lens.js";
import { runFactsOf } from "./run-facts.js";
import { specialistAdvisory } from "./specialist.js";
import { testabilityLens } from "./testability-lens.js";

export interface LensSettings {
  /** Default: every lens. */
  lens?: Lens | undefined;
  /** The most tests to specify. */
  most: number;
  /** The modules that a bug fix in the change touched. */
  fixed: ReadonlySet<string>;
}

/** What each lens makes of the same facts. */
export function specialistAdvisories(
  evidence: AdviceFacts,
  { lens, most, fixed }: LensSettings,
): SpecialistAdvisory[] {
  const concerns = concernsOf(evidence);
  const run = runFactsOf(evidence);
  const noTests = { audit: "The code in scope has no tests.", failures: "The code in scope has no tests." };
  const findings = {
    coverage: coverageLens(evidence, most, fixed),
    craft: {
      audit: concerns.map(({ entry }) => entry),
      notApplicable: { specifications: "This lens judges the tests that exist." },
    },
    testability: testabilityLens(evidence, concerns),
  };
  return (lens ? [lens] : (Object.keys(findings) as Lens[])).map((name) => {
    const notApplicable = { ...findings[name].notApplicable, ...(evidence.tests.length === 0 && noTests) };
    return specialistAdvisory(name, run, { ...findings[name], notApplicable });
  });
}
