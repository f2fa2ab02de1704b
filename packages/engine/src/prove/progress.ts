import { hasWitness, readChange, type Brief, type Evidence } from "@truegreen/core/proving";
import type { Catalog } from "./catalog.js";
import type { Journal } from "./journals.js";

/** A journal that has been quiet for longer is done. */
const BETWEEN_ROUNDS_MS = 1000;

interface Count {
  done: number;
  total: number;
}

/** Gives the function that measures one launch: in tests, and during confirmation in changes. */
export function progressOf(catalog: Catalog, { probes, confirm }: Brief, files: readonly string[]) {
  const declared = (file: string) =>
    catalog.units.get(file)?.probes.filter(({ kind }) => kind === "test").length ?? 1;
  const waiting = new Map(files.map((file) => [file, { done: 0, total: confirm ? 1 : declared(file) }]));
  const counted = new Map<string, Count & { linesRead: number; hasBegun: boolean }>();

  /** A test without a witness counts half until its file is done, as the reloads are still to come. */
  function searched({ tests, file }: Evidence): Count {
    const all = [...tests.values()];
    const proven = all.filter((test) => hasWitness(test, probes)).length;
    const done = Math.floor((proven + all.length) / 2);
    return { done, total: Math.max(declared(file), tests.size) };
  }

  function confirmed({ tests, outside, trials }: Evidence, suspects: Brief["required"] = []): Count {
    const reached = new Set([...outside, ...[...tests.values()].flatMap(({ reach }) => [...reach])]);
    const own = suspects.filter((change) => reached.has(readChange(change).probe));
    const tried = new Set(trials.filter(({ round }) => round.isConfirming).map(({ change }) => change));
    return { done: own.filter((change) => tried.has(change)).length, total: own.length + 1 };
  }

  return (journals: readonly Journal[]): Count => {
    for (const { name, evidence, lines, grewAt } of journals) {
      const known = counted.get(name);
      if (!known && !waiting.delete(evidence.file) && !evidence.open) continue;
      const hasGrown = known?.linesRead !== lines.length;
      const { done, total } =
        known && !hasGrown ? known : confirm ? confirmed(evidence, confirm.suspects) : searched(evidence);
      const hasBegun = known ? known.hasBegun || hasGrown : evidence.open !== undefined || !confirm;
      const isOver = hasBegun && !evidence.open && performance.now() - grewAt > BETWEEN_ROUNDS_MS;
      counted.set(name, {
        done: isOver ? total : Math.min(done, total - 1),
        total,
        linesRead: lines.length,
        hasBegun,
      });
    }
    const counts = [...waiting.values(), ...counted.values()];
    const sum = (key: keyof Count) => counts.reduce((total, count) => total + count[key], 0);
    return { done: sum("done"), total: sum("total") };
  };
}
