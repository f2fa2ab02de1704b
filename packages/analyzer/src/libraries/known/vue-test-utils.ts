import type { Library } from "./library.js";

export default {
  modules: /^@(vue\/test-utils|testing-library\/vue)$/,
  records: "emitted",
} satisfies Library;
