import type { Library } from "./library.js";

export default {
  modules: /^ava$/,
  is: "test",
  exportsTestApi: true,
  existence: "truthy",
  contextAssertions: `pass fail is not like true false truthy falsy regex notRegex deepEqual notDeepEqual throws
    throwsAsync notThrows notThrowsAsync snapshot`,
} satisfies Library;
