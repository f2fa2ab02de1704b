// A build is instrumented like source, and each of its probes is then given the number of its twin in the source.
// So a change to the source takes effect in the build, and every verdict names the source.
import { groupBy } from "../text/lists.js";
import { HOOK, type Instrumented, type Probe } from "../trials/probes.js";
import type { Catalog } from "./catalog.js";

/** Where the code at an offset of a build was written, if its map says so exactly. Both numbers count from 1. */
export type OriginOf = (offset: number) => { file: string; line: number; column: number } | undefined;

export interface LinkedBuild {
  /** Its code, with the probes numbered as in the catalog. */
  code: string;
  /** The first probe of each source file that it was built from. */
  modules: number[];
  /** Its own probe for each probe of the source that has a twin in it. */
  twins: Map<number, Probe>;
}

const NUMBERED_CALL = new RegExp(`(?<=${HOOK}\\(\\)\\.\\w+\\()\\d+`, "g");

export function linkBuild(
  built: Instrumented,
  origins: readonly string[],
  originOf: OriginOf,
  catalog: Catalog,
): LinkedBuild {
  const modules = origins.flatMap((file) => catalog.units.get(file)?.base ?? []);
  const written = origins.flatMap((file) => {
    const { base = 0, probes = [] } = catalog.units.get(file) ?? {};
    return probes.map((probe, at) => ({ id: base + at, probe, file, offset: probe.at?.start }));
  });
  const placeOf = (offset: number | undefined) => {
    const origin = offset === undefined ? undefined : originOf(offset);
    return origin && { file: origin.file, offset: catalog.offsetOf(origin.file, origin) };
  };
  const compiled = built.probes.flatMap((probe, id) => {
    const place =
      placeOf(probe.at?.start) ?? (probe.kind === "function" ? placeOf(probe.body?.start) : undefined);
    return place ? [{ id, probe, ...place }] : [];
  });

  const numbers = new Map<number, number>();
  const twins = new Map<number, Probe>();
  const pair = (
    theirs: (typeof compiled)[number] | undefined,
    ours: (typeof written)[number] | undefined,
  ) => {
    if (!theirs || !ours || twins.has(ours.id)) return;
    numbers.set(theirs.id, ours.id);
    twins.set(ours.id, theirs.probe);
  };

  // A compiler drops `export` and the like, so a function may begin anywhere in the head that was written.
  const functions = groupBy(
    written.filter(({ probe }) => probe.kind === "function"),
    ({ file }) => file,
  );
  for (const one of compiled.filter(({ probe }) => probe.kind === "function")) {
    const hasInHead = ({ probe, offset = 0 }: (typeof written)[number]) =>
      probe.kind === "function" &&
      !probe.markup &&
      offset <= one.offset &&
      one.offset <= (probe.body?.start ?? 0);
    pair(one, functions.get(one.file)?.findLast(hasInHead));
  }

  // Expressions that begin at one place are told apart by their order, which holds only where none was added or lost.
  const keyOf = ({ probe, file, offset }: (typeof written)[number]) =>
    probe.kind === "mutant" || probe.kind === "handover"
      ? `${probe.kind === "mutant" ? (probe.edit?.mutator ?? "") : ""} ${offset ?? ""} ${file}`
      : "";
  const expressions = groupBy(written, keyOf);
  for (const [key, theirs] of groupBy(compiled, keyOf)) {
    const ours = key ? expressions.get(key) : undefined;
    if (ours?.length === theirs.length) for (const [at, one] of theirs.entries()) pair(one, ours[at]);
  }

  // A module's probe is never switched on, which suits all that has no twin.
  const code = built.code.replace(NUMBERED_CALL, (id) => String(numbers.get(Number(id)) ?? modules[0]));
  return { code, modules, twins };
}

/** The probes of some files, each with the first probe of its file. */
export function probesIn(files: readonly string[], catalog: Catalog): [probe: number, module: number][] {
  return files.flatMap((file) => {
    const { base = 0, probes = [] } = catalog.units.get(file) ?? {};
    return probes.map((_, at): [number, number] => [base + at, base]);
  });
}

/** The probes of the source that have no twin in some build of their file. */
export const untracedIn = (builds: readonly LinkedBuild[], catalog: Catalog): Map<number, number> =>
  new Map(
    builds.flatMap(({ modules, twins }) =>
      probesIn(
        modules.map((id) => catalog.fileOf(id)),
        catalog,
      ).filter(([id]) => !twins.has(id)),
    ),
  );
