import { fileURLToPath } from "node:url";
import { findInstalled, type TestRunner } from "@truegreen/runner-kit/internal";

/** Mocha 8.2 to 12, in one process or with `--parallel`. A wrapper such as ts-mocha may start it. */
export const mochaRunner = (): TestRunner => ({
  name: "mocha",
  apiVersion: 1,
  programs: ["mocha", "_mocha", "ts-mocha"],
  patterns: "test/*.{js,cjs,mjs}",
  listener: fileURLToPath(new URL("../dist/mocha-listener.cjs", import.meta.url)),
  prover: fileURLToPath(new URL("../dist/mocha-prover.cjs", import.meta.url)),
  command(directory) {
    const bin = findInstalled("mocha", directory)?.bin;
    return bin ? ["node", bin] : undefined;
  },
});
