import { HOOK, SWITCHBOARD } from "@truegreen/core/trials";
import type { Catalog } from "@truegreen/core/verdicts";
import type { InstrumentedBuild } from "./link-builds.js";

/** The text of each instrumented file. A process without a switchboard gets one from the module at `loader`. */
export function instrumentedFiles(
  catalog: Catalog,
  builds: readonly InstrumentedBuild[],
  loader: string,
): Record<string, string> {
  const path = JSON.stringify(loader);
  const board = `globalThis.${SWITCHBOARD} || globalThis.process.getBuiltinModule("node:module").createRequire(${path})(${path})`;
  // A function declaration is there before the module's body has run, as a circular import needs.
  const footer = (base: number, modules: readonly number[]) =>
    `\n;var ${HOOK}_file; function ${HOOK}() { return ${HOOK}_file || (${HOOK}_file = (${board}).file(${base}, globalThis)); }\n` +
    modules.map((id) => `${HOOK}().on(${id});\n`).join("");
  return Object.fromEntries([
    ...[...catalog.units].map(
      ([file, { code, base, footerAt = code.length }]) =>
        [file, code.slice(0, footerAt) + footer(base, [0]) + code.slice(footerAt)] as const,
    ),
    ...builds.map(({ file, code, modules }) => [file, code + footer(0, modules)] as const),
  ]);
}
