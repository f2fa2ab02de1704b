// The names of all known libraries together. Most come as globals or through helpers, so a name counts wherever it is met.
import { words } from "../source/words.js";
import * as known from "./known/index.js";
import type { Library } from "./known/library.js";

const LIBRARIES: readonly Library[] = Object.values(known);

export const libraryOf = (specifier: string): Library | undefined =>
  LIBRARIES.find(({ modules }) => modules.test(specifier.replace(/^node:/, "")));

export const isFramework = (module: string): boolean =>
  module === "global" || libraryOf(module)?.exportsTestApi === true;

export const holdsTypeTests = (file: string): boolean =>
  LIBRARIES.some(({ typeTestFiles }) => typeTestFiles?.test(file));

const named = (list: (library: Library) => string | undefined) => words(LIBRARIES.map(list).join(" "));
const keyed = <Value>(table: (library: Library) => Readonly<Record<string, Value>> | undefined) =>
  new Map(LIBRARIES.flatMap((library) => Object.entries(table(library) ?? {})));

export const TESTS = keyed(({ tests }) => tests);
export const SUITES = keyed(({ suites }) => suites);
export const HOOKS = keyed(({ hooks }) => hooks);
export const ALL_HOOKS = keyed(({ hooks, ambiguousHooks }) => ({ ...hooks, ...ambiguousHooks }));
export const EXISTENCE = named(({ existence }) => existence);
export const ABSENCE = named(({ absence }) => absence);
export const EQUALITY = named(({ equality }) => equality);
export const ASYNC_WORDS = named(({ asyncWords }) => asyncWords);
export const ASYNC_MATCHERS = named(({ asyncMatchers }) => asyncMatchers);
export const MATCHERS = named((library) =>
  [library.matchers, library.asyncMatchers, library.existence, library.absence, library.equality].join(" "),
);
export const CHAIN_WORDS = named(({ chainWords }) => chainWords);
export const CONTEXT_ASSERTIONS = named(({ contextAssertions }) => contextAssertions);
export const TYPE_ASSERTIONS = named(({ typeAssertions }) => typeAssertions);
export const RECORDS = named(({ records }) => records);
