import { fileURLToPath } from "node:url";
import { findInstalled, type TestRunner } from "@truegreen/runner-kit/internal";

/** Jasmine 3.99 to 7 in Node, by what it tells its reporters. Its tests get receipts, and no proof. */
export const jasmineRunner = (): TestRunner => ({
  name: "jasmine",
  apiVersion: 1,
  programs: ["jasmine"],
  patterns: "what spec/support/jasmine.json names",
  listener: fileURLToPath(new URL("../dist/jasmine-listener.cjs", import.meta.url)),
  command(directory) {
    const bin = findInstalled("jasmine", directory)?.bin;
    return bin ? ["node", bin] : undefined;
  },
});
