import {
  GUT_NAMES,
  gutting,
  mutation,
  type Instrumenter,
  type InstrumentRequest,
  type Change,
  type Probe,
  type Source,
} from "@truegreen/core/trials";
import { Catalog, editOf, type Edit, type Unit } from "@truegreen/core/verdicts";
import { sha256 } from "../../project/tree.js";
import type { ChosenChanges } from "./request.js";

/** Instruments what has changed since `earlier`. New probes are numbered after all earlier ones. */
export async function buildCatalog(
  sources: readonly Source[],
  instrumenter: Instrumenter,
  earlier: Readonly<Record<string, Unit>> | undefined,
  request: InstrumentRequest,
): Promise<Catalog> {
  const known = new Map(Object.entries(earlier ?? {}));
  const hashes = new Map(sources.map(({ file, role, text }) => [file, sha256(`${role}\0${text}`)]));
  const changed = sources.filter(({ file }) => known.get(file)?.hash !== hashes.get(file));
  const results = await instrumenter.instrument(changed, request);

  let next = [...known.values()].reduce((end, { base, probes }) => Math.max(end, base + probes.length), 0);
  const problems = new Map<string, string>();
  for (const [position, { file }] of changed.entries()) {
    const result = results[position];
    known.delete(file);
    if (!result) {
      if (performance.now() < request.deadline) problems.set(file, "The instrumenter gave no result.");
    } else if ("problem" in result) problems.set(file, result.problem);
    else {
      known.set(file, { ...result, hash: hashes.get(file) ?? "", base: next });
      next += result.probes.length;
    }
  }
  const units = sources.flatMap(({ file }) => {
    const unit = known.get(file);
    return unit ? [[file, unit] as const] : [];
  });
  return new Catalog(new Map(sources.map((source) => [source.file, source])), new Map(units), problems);
}

/** The same in every run while the file is unchanged. */
export const idOf = ({ file, line, column, before, after }: Edit): string =>
  sha256(JSON.stringify([file, line, column, before, after])).slice(0, 12);

export const changesAt = (id: number, { kind }: Probe): Change[] =>
  kind === "function" ? GUT_NAMES.map((gut) => gutting(id, gut)) : [mutation(id)];

/** Puts the code out of scope whose changes were not chosen. A function stays while any change to it is wanted. */
export function keepChosen(catalog: Catalog, chosen: ChosenChanges): void {
  const named = "only" in chosen ? chosen.only : chosen.except;
  const [files, ids] = [new Set(named.map(({ file }) => file)), new Set(named.map(({ id }) => id))];
  for (const [id, probe, file] of catalog.entries()) {
    if (probe.kind !== "function" && probe.kind !== "mutant") continue;
    const isNamed =
      files.has(file) && changesAt(id, probe).some((change) => ids.has(idOf(editOf(catalog, change))));
    if ("only" in chosen ? !isNamed : isNamed && probe.kind === "mutant") probe.isOutOfScope = true;
  }
}
