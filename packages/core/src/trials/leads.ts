// How the searches tell which changes a test is likely to notice.
import { gutting, mutation, type Change, type furtherGuts, type Gut } from "./changes.js";
import type { FileEvidence, TestEvidence } from "./evidence.js";
import type { Probes } from "./probes.js";

export function gutsOf(
  id: number,
  evidence: FileEvidence,
  probes: Probes,
  pick: typeof furtherGuts,
): Change[] {
  const probe = probes[id];
  const guts: Gut[] = probe?.kind === "function" ? pick(probe, evidence.results.get(id)) : [];
  return guts.map((gut) => gutting(id, gut));
}

export const sortedBy = <Item>(items: readonly Item[], rank: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/** Whether the probe is in a declaration that goes by one of these names. */
export function isNamed(id: number, probes: Probes, names: ReadonlySet<string>): boolean {
  const probe = probes[id];
  if (probe?.kind === "function" && probe.name !== undefined) return names.has(probe.name);
  return (probe?.kind === "function" || probe?.kind === "mutant") && names.has(probe.within ?? "");
}

export function mentions(id: number, probes: Probes, names: ReadonlySet<string>): boolean {
  const probe = probes[id];
  const own = probe?.kind === "mutant" || probe?.kind === "handover" ? probe.names : undefined;
  return own?.some((name) => names.has(name)) ?? false;
}

export function handoversAt(id: number, probes: Probes, names: ReadonlySet<string>): Change[] {
  const probe = probes[id];
  return probe?.kind === "handover" && (!probe.names || mentions(id, probes, names)) ? [mutation(id)] : [];
}

export function namesIn({ declaration }: TestEvidence, probes: Probes): Set<string> {
  const probe = declaration === undefined ? undefined : probes[declaration];
  return new Set(probe?.kind === "test" ? probe.names : []);
}
