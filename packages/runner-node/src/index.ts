import { fileURLToPath } from "node:url";
import type { TestRunner } from "@truegreen/runner-kit/internal";

/** node:test on Node 20 to 24: `node --test`, `node file.js`, and wrappers such as tsx and borp. */
export const nodeRunner = (): TestRunner => ({
  name: "node",
  apiVersion: 1,
  programs: [],
  patterns: "**/*.test.js, **/test-*.js and **/test/**",
  listener: fileURLToPath(new URL("../dist/node-listener.cjs", import.meta.url)),
  prover: fileURLToPath(new URL("../dist/node-prover.cjs", import.meta.url)),
  command: () => ["node", "--test"],
});
