import type { Lens, SpecialistAdvisory } from "../advisory.js";
import { summarizeAdvisory } from "../summary.js";
import type { RunFacts } from "./run-facts.js";

/** What one lens found. */
export type LensFindings = Partial<
  Pick<SpecialistAdvisory, "audit" | "specifications" | "characterizations" | "tradeOffs" | "notApplicable">
> & {
  /** The code cannot be tested soundly as it stands. */
  isUntestable?: boolean;
};

export const SPECIALISTS: Readonly<Record<Lens, string>> = {
  coverage: "tester-coverage",
  craft: "tester-artisan",
  testability: "tester-architect",
};

export function specialistAdvisory(
  lens: Lens,
  run: RunFacts,
  { isUntestable, ...found }: LensFindings,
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
  const isBlocking = isUntestable === true || lists.audit.some(({ severity }) => severity === "Blocking");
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
