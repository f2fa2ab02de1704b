import type { Library } from "./library.js";

export default {
  modules: /^chai-as-promised$/,
  asyncWords: "eventually",
  asyncMatchers: "fulfilled rejected rejectedWith become",
} satisfies Library;
