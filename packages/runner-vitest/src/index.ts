import { fileURLToPath } from "node:url";
import { findInstalled, type TestRunner } from "@truegreen/runner-kit/internal";

/** Vitest 1 to 5, started through its own command. */
export const vitestRunner = (): TestRunner => ({
  name: "vitest",
  apiVersion: 1,
  programs: ["vitest"],
  patterns: "**/*.{test,spec}.{js,jsx,ts,tsx}",
  listener: fileURLToPath(new URL("../dist/vitest-listener.cjs", import.meta.url)),
  prover: fileURLToPath(new URL("../dist/vitest-prover.cjs", import.meta.url)),
  command(directory) {
    const bin = findInstalled("vitest", directory)?.bin;
    return bin ? ["node", bin, "run"] : undefined;
  },
});
