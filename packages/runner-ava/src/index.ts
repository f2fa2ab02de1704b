import { fileURLToPath } from "node:url";
import { findInstalled, type TestRunner } from "@truegreen/runner-kit/internal";

/** AVA 4 to 8, by what it tells its own reporters. Its tests get receipts, and no proof. */
export const avaRunner = (): TestRunner => ({
  name: "ava",
  apiVersion: 1,
  programs: ["ava"],
  patterns: "test.js, **/*.{test,spec}.js and **/test/**",
  listener: fileURLToPath(new URL("../dist/ava-listener.cjs", import.meta.url)),
  command(directory) {
    const bin = findInstalled("ava", directory)?.bin;
    return bin ? ["node", bin] : undefined;
  },
});
