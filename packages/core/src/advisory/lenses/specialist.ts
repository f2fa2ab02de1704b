import { impliedQuality, type Lens, type SpecialistAdvisory } from "../advisory.js";
import { summarizeAdvisory } from "../summary.js";
import type { RunFacts } from "./run-facts.js";

/** What one lens found. */
export type LensFindings = Partial<
  Pick<SpecialistAdvisory, "audit" | "specifications" | "characterizations" | "tradeOffs" | "notApplicable">
>;

export const SPECIALISTS: Readonly<Record<Lens, string>> = {
  coverage: "tester-coverage",
  craft: "tester-artisan",
  testability: "tester-architect",
};

export function specialistAdvisory(
  lens: Lens,
  run: RunFacts,
  found: LensFindings,
  specialization = SPECIALISTS[lens],
): SpecialistAdvisory {
  const lists = {
    audit: [],
    specifications: [],
    characterizations: [],
    tradeOffs: [],
    notApplicable: {},
    ...found,
  };
  const isBlocking = impliedQuality(lists.audit, lists.tradeOffs) === "BLOCKING";
  const hasAny = [lists.audit, lists.specifications, lists.characterizations, lists.tradeOffs].some(
    (list) => list.length > 0,
  );
  const content = {
    ...run,
    ...lists,
    quality: isBlocking ? "BLOCKING" : hasAny ? "CONCERNS" : "CLEAN",
  } as const;
  return {
    schemaVersion: 1,
    kind: "advisory",
    lens,
    specialization,
    ...content,
    summary: summarizeAdvisory(content),
  };
}
