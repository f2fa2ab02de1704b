import type { Library } from "./library.js";

export default {
  modules: /^chai$/,
  exportsTestApi: true,
  existence: "ok exist exists isOk isDefined isNotNull",
  absence: "undefined null",
  equality: "equal equals eq eql",
  chainWords: `to be been is that which and has have with at of same but does still also deep nested own ordered any all
    itself always`,
} satisfies Library;
