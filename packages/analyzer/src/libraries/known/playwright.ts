import type { Library } from "./library.js";

export default {
  modules: /^(@playwright\/.+|playwright\/test)$/,
  framework: "playwright",
  is: "test",
  exportsTestApi: true,
  drivesBrowser: true,
} satisfies Library;
