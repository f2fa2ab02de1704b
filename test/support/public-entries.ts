import path from "node:path";
import ts from "typescript";
import { REPOSITORY } from "./project.js";

/** Every entry point of the `truegreen` package, with the source that it is built from. */
export const PUBLIC_ENTRIES = Object.fromEntries(
  Object.entries({
    truegreen: "sdk/src/index.ts",
    "truegreen/core": "core/src/index.ts",
    "truegreen/core/testing": "core/src/testing/index.ts",
    "truegreen/runner-kit": "runner-kit/src/index.ts",
    "truegreen/runner-kit/proving": "runner-kit/src/proving/index.ts",
    "truegreen/runner-kit/conformance": "runner-kit/src/conformance/index.ts",
  }).map(([name, file]) => [name, path.join(REPOSITORY, "packages", file)]),
);

/** Compiles files as a strict user of the package would, against its sources. */
export function compileAsUser(files: string[]): ts.Program {
  const { config } = ts.readConfigFile(path.join(REPOSITORY, "tsconfig.json"), ts.sys.readFile);
  for (const [name, file] of Object.entries(PUBLIC_ENTRIES)) config.compilerOptions.paths[name] = [file];
  config.compilerOptions.paths.vitest = [path.join(REPOSITORY, "node_modules/vitest/dist/index.d.ts")];
  config.compilerOptions.typeRoots = [path.join(REPOSITORY, "node_modules/@types")];
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, REPOSITORY);
  return ts.createProgram([...files, path.join(REPOSITORY, "packages/engine/src/text-files.d.ts")], options);
}
