import type { Library } from "./library.js";

export default {
  modules: /^bun:test$/,
  exportsTestApi: true,
  matchers:
    "toBeTrue toBeFalse toBeArray toBeString toBeNumber toBeFunction toBeEmpty toStartWith toEndWith toInclude",
} satisfies Library;
