import type { Library } from "./library.js";

export default {
  modules: /^test$/,
  framework: "node:test",
  is: "test",
  exportsTestApi: true,
  hooks: { before: "beforeAll", after: "afterAll" },
} satisfies Library;
