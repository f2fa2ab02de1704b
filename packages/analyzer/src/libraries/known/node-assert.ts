import type { Library } from "./library.js";

export default {
  modules: /^(assert(\/strict)?|power-assert|uvu\/assert)$/,
  is: "assert",
  existence: "ok assert",
  absence: "ifError",
  equality: "equal strictEqual",
} satisfies Library;
