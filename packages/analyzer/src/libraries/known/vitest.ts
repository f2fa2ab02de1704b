import type { Library } from "./library.js";

export default {
  modules: /^((.*[/-])?vitest|vite-plus\/test)$/,
  framework: "vitest",
  exportsTestApi: true,
  suites: { suite: "run" },
  requiresAssertions: {
    byDefault: false,
    unless: /requireAssertions["']?\s*:\s*true/,
    files: ["vitest", "vite"].flatMap((tool) =>
      ["ts", "mts", "js", "mjs"].map((end) => `${tool}.config.${end}`),
    ),
  },
  typeTestFiles: /\.(test|spec)-d\.\w+$/,
  matchers: "toBeTypeOf toBeOneOf toSatisfy toHaveBeenCalledOnce toHaveBeenCalledExactlyOnceWith",
  asyncMatchers: "toMatchFileSnapshot",
  typeAssertions: "expectTypeOf assertType",
} satisfies Library;
