import type { Library } from "./library.js";

export default {
  modules: /^tsd$/,
  typeTestFiles: /(^|\/)(test-d|_*types?[-_]?tests?_*|dts-tests?)\/|\.tst\.\w+$/,
  typeAssertions: "expectType expectNotType expectAssignable expectNotAssignable expectError",
} satisfies Library;
