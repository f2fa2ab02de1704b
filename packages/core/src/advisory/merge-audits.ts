import { groupBy, unique } from "../text/lists.js";
import type { SpecialistAdvisory, TestConcern } from "./advisory.js";

interface Entry {
  readonly concern: TestConcern;
  readonly from: SpecialistAdvisory;
}
type Group = [Entry, ...Entry[]];

/** An advisory does not say where a test ends. Farther apart than this, one title may be that of two tests. */
const LONGEST_TEST = 25;

/** One entry for each place, and for each test that several specialists fault. The earlier advisory leads. */
export function mergeAudits(advisories: readonly SpecialistAdvisory[]): TestConcern[] {
  const entries = advisories.flatMap((from) => from.audit.map((concern) => ({ concern, from })));
  const merged: Group[] = [];
  const byTest = new Map<string, Group[]>();
  for (const place of groupBy(entries, ({ concern }) => `${concern.file}:${concern.line}`).values()) {
    const { file, test, line } = place[0].concern;
    const key = JSON.stringify([file, test]);
    const distanceTo = ([leader]: Group) => Math.abs(leader.concern.line - line);
    // What one specialist has told apart stays apart.
    const isOpen = (group: Group) => !group.some(({ from }) => place.some((entry) => entry.from === from));
    const [nearest] = (byTest.get(key) ?? [])
      .filter((group) => test !== "" && distanceTo(group) <= LONGEST_TEST && isOpen(group))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    if (nearest) {
      nearest.push(...place);
    } else {
      merged.push(place);
      byTest.set(key, [...(byTest.get(key) ?? []), place]);
    }
  }
  return merged.map(mergeGroup);
}

function mergeGroup(group: Group): TestConcern {
  const [leader] = group;
  const all = group.map(({ concern }) => concern);
  // What the architect saw in a test that another specialist also faults is the cause of that fault.
  const isCause = ({ from }: Entry) => from.lens === "testability" && leader.from.lens !== "testability";
  const causes = group.flatMap(
    (entry) => entry.concern.cause ?? (isCause(entry) ? entry.concern.evidence : []),
  );
  const evidence = group.filter((entry) => !isCause(entry) || entry.concern.cause);
  const principles = groupBy(
    all.flatMap((concern) => concern.principles),
    normalized,
  );
  const { severity, line } = all.find((concern) => concern.severity === "Blocking") ?? leader.concern;
  return {
    ...leader.concern,
    severity,
    line,
    preExisting: all.every(({ preExisting }) => preExisting),
    principles: [...principles.values()].map(([principle]) => principle),
    evidence: unique(evidence.map(({ concern }) => concern.evidence)).join(" "),
    recommendation: unique(all.map(({ recommendation }) => recommendation)).join(" "),
    ...(causes.length > 0 && { cause: unique(causes).join(" ") }),
  };
}

/** Prose is compared without its letter case or closing stop; code is compared as it is. */
export const normalized = (text: string): string =>
  text
    .replace(/(`[^`]*`)|[^`]+/g, (part, code?: string) => code ?? part.toLowerCase().replace(/\s+/g, " "))
    .replace(/\.$/, "")
    .trim();
