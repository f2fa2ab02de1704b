import path from "node:path";
import { scriptCommands } from "../execution/script-programs.js";
import { readManifest } from "../project/manifest.js";
import type { Overlay } from "./overlay.js";

const CHECKERS = new Set(
  "eslint prettier oxlint oxfmt biome xo standard ts-standard neostandard tslint stylelint tsd tstyche publint attw knip dprint".split(
    " ",
  ),
);
const COMPILERS = new Set(["tsc", "tsgo", "vue-tsc"]);

/** A linter in a package's test script would reject altered source. This makes it and the `others` do nothing; builds still run. */
export function quietCheckers(root: string, packageFolder: string, others: readonly string[] = []): Overlay {
  const commands = scriptCommands(readManifest(path.join(root, packageFolder)).scripts ?? {}, "test");
  const onlyChecks = ([program = "", ...args]: string[]) =>
    CHECKERS.has(program) || (COMPILERS.has(program) && args.includes("--noEmit"));
  const needed = new Set(commands.filter((command) => !onlyChecks(command)).map(([program]) => program));
  const checkers = commands.filter(onlyChecks).map(([program = ""]) => program);
  const stubs = [...checkers.filter((program) => !needed.has(program)), ...others].flatMap(
    (program): [string, Overlay[string]][] => {
      const file = `${packageFolder}/node_modules/.bin/${program}`;
      return [
        [file, { content: "#!/bin/sh\n", mode: 0o755 }],
        [`${file}.cmd`, "@exit /b 0\n"],
      ];
    },
  );
  return Object.fromEntries(stubs);
}
