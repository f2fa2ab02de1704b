import { fileURLToPath } from "node:url";
import { findInstalled, type TestRunner } from "@truegreen/runner-kit/internal";

/** Jest 29 and 30, however they are started: by `jest`, by a wrapper such as react-scripts, or from code. */
export const jestRunner = (): TestRunner => ({
  name: "jest",
  apiVersion: 1,
  programs: ["jest"],
  patterns: "**/__tests__/** and **/*.{test,spec}.{js,jsx,ts,tsx}",
  listener: fileURLToPath(new URL("../dist/jest-listener.cjs", import.meta.url)),
  prover: fileURLToPath(new URL("../dist/jest-prover.cjs", import.meta.url)),
  command(directory) {
    const bin = findInstalled("jest", directory)?.bin;
    return bin ? ["node", bin] : undefined;
  },
});
