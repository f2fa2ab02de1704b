import { fileURLToPath } from "node:url";
import { findInstalled, type TestRunner } from "@truegreen/runner-kit/internal";

/** Playwright Test from 1.40 on. Its tests get receipts, and no proof. */
export const playwrightRunner = (): TestRunner => ({
  name: "playwright",
  apiVersion: 1,
  package: "@playwright/test",
  programs: ["playwright test"],
  patterns: "**/*.{test,spec}.{js,ts}",
  listener: fileURLToPath(new URL("../dist/playwright-listener.cjs", import.meta.url)),
  command(directory) {
    // pnpm shows a project only the package that it names.
    const bin = (
      findInstalled("@playwright/test", directory, "playwright") ?? findInstalled("playwright", directory)
    )?.bin;
    return bin ? ["node", bin, "test"] : undefined;
  },
});
