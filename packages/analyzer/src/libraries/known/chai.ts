import type { Library } from "./library.js";

export default {
  modules: /^chai$/,
  exportsTestApi: true,
  existence: "ok exist exists isOk isDefined isNotNull",
  absence: "undefined null",
  equality: "equal equals eq eql",
  matchers: `a an eqls above below least most within gt gte lt lte greaterThan lessThan instanceof instanceOf property length
    lengthOf match matches string keys key throw throws respondTo satisfy closeTo members oneOf include includes contain
    contains true false NaN empty`,
  chainWords: `to be been is that which and has have with at of same but does still also deep nested own ordered any all
    itself always`,
} satisfies Library;
