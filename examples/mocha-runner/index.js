// A runner adapter for Mocha 11. Use it with: createTruegreen({ runners: [mochaRunner()] })
import { fileURLToPath } from "node:url";
import { findInstalled } from "truegreen/runner-kit";

/** @returns {import("truegreen").TestRunner} */
export const mochaRunner = () => ({
  name: "mocha",
  apiVersion: 1,
  programs: ["mocha"],
  patterns: "test/*.{js,cjs,mjs}",
  listener: fileURLToPath(new URL("listener.cjs", import.meta.url)),
  command(directory) {
    const bin = findInstalled("mocha", directory)?.bin;
    return bin ? ["node", bin] : undefined;
  },
});
