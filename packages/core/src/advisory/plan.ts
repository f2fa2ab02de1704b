import type { Advisory, Specification } from "./advisory.js";

export type PlanContent = Pick<
  Advisory,
  "status" | "failures" | "audit" | "specifications" | "characterizations" | "tradeOffs"
>;

/** An advisory's entries, in groups. The groups stand in order of risk, and every format keeps that order. */
export function planOf({
  status,
  failures,
  audit,
  specifications,
  characterizations,
  tradeOffs,
}: PlanContent) {
  const untested = new Set(status.modulesWithoutTests);
  const isFirstTest = ({ source }: Specification) => source !== undefined && untested.has(source.file);
  const newTests = specifications.filter(({ scope }) => scope !== "regression");
  return {
    failures,
    regressions: specifications.filter(({ scope }) => scope === "regression"),
    blockers: tradeOffs.filter(({ blocking }) => blocking),
    repairs: audit.filter(({ severity }) => severity === "Blocking"),
    firstTests: newTests.filter(isFirstTest),
    characterizations,
    furtherTests: newTests.filter((specification) => !isFirstTest(specification)),
    seams: tradeOffs.filter(({ blocking }) => !blocking),
    polish: audit.filter(({ severity }) => severity === "Advisory"),
  };
}

export type Plan = ReturnType<typeof planOf>;

/** Gives each group of a plan to its own function, and returns the results in the plan's order. */
export const mapPlan = <Part>(plan: Plan, parts: { [Group in keyof Plan]: (entries: Plan[Group]) => Part }) =>
  (Object.keys(plan) as (keyof Plan)[]).map((group) => parts[group](plan[group] as never));
