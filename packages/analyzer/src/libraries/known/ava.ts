import type { Library } from "./library.js";

export default {
  modules: /^ava$/,
  is: "test",
  exportsTestApi: true,
  takesMacros: true,
  requiresAssertions: {
    byDefault: true,
    unless: /failWithoutAssertions["']?\s*:\s*false/,
    files: ["ava.config.js", "ava.config.cjs", "ava.config.mjs", "package.json"],
  },
  existence: "truthy",
  contextAssertions: `pass fail is not like true false truthy falsy regex notRegex deepEqual notDeepEqual throws
    throwsAsync notThrows notThrowsAsync snapshot`,
} satisfies Library;
