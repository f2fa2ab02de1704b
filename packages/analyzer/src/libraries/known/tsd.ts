import type { Library } from "./library.js";

export default {
  modules: /^tsd$/,
  typeAssertions: "expectType expectNotType expectAssignable expectNotAssignable expectError",
} satisfies Library;
