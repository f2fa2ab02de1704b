import { chmodSync } from "node:fs";
import path from "node:path";
import { scriptCommands } from "../listen/script-programs.js";
import { readManifest } from "../project/manifest.js";
import { writeOverlay } from "./project-copy.js";

const CHECKERS = new Set(
  "eslint prettier oxlint oxfmt biome xo standard ts-standard neostandard tslint stylelint tsd tstyche publint attw knip dprint".split(
    " ",
  ),
);
const COMPILERS = new Set(["tsc", "tsgo", "vue-tsc"]);

/** A linter in the test script would reject instrumented source, so in the copy it does nothing. Builds still run. */
export function quietCheckers(packageDirectory: string): void {
  const commands = scriptCommands(readManifest(packageDirectory).scripts ?? {}, "test");
  const onlyChecks = ([program = "", ...args]: string[]) =>
    CHECKERS.has(program) || (COMPILERS.has(program) && args.includes("--noEmit"));
  const needed = new Set(commands.filter((command) => !onlyChecks(command)).map(([program]) => program));
  for (const [program = ""] of commands.filter(onlyChecks)) {
    if (needed.has(program)) continue;
    const file = `node_modules/.bin/${program}`;
    writeOverlay(packageDirectory, { [file]: "#!/bin/sh\n", [`${file}.cmd`]: "@exit /b 0\n" });
    chmodSync(path.join(packageDirectory, file), 0o755);
  }
}
