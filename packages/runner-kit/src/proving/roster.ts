import type { DeclaredTest, Probes } from "@truegreen/core/trials";

/** The tests that one round has declared. */
export class Roster {
  readonly #occurrences = new Map<string, number>();
  readonly #declarations = new Set<number>();

  constructor(private readonly probes: Probes) {}

  /** Gives a test the key that it has in every round. Titles may repeat or change, and a table's cases share one declaration. */
  keyFor(declaration: number | undefined, parent?: DeclaredTest): string {
    if (declaration !== undefined) this.#declarations.add(declaration);
    const place = `${parent?.key ?? ""}/${declaration ?? "x"}`;
    const occurrence = this.#occurrences.get(place) ?? 0;
    this.#occurrences.set(place, occurrence + 1);
    return `${place}.${occurrence}`;
  }

  /** Whether a probe is an assertion that is written in another test, and has run late. */
  isForeign(id: number, { key }: DeclaredTest): boolean {
    const probe = this.probes[id];
    if (probe?.kind !== "assertion" || probe.owner === undefined) return false;
    return this.#declarations.has(id - probe.owner) && !key.includes(`/${id - probe.owner}.`);
  }
}
