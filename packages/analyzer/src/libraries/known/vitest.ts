import type { Library } from "./library.js";

export default {
  modules: /^((.*[/-])?vitest|vite-plus\/test)$/,
  framework: "vitest",
  exportsTestApi: true,
  suites: { suite: "run" },
  typeAssertions: "expectTypeOf assertType",
} satisfies Library;
