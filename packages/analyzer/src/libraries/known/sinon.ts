import type { Library } from "./library.js";

export default {
  modules: /^sinon$/,
  is: "sinon",
  matchers: "called calledOnce calledTwice callCount calledWith calledOnceWith calledWithExactly",
} satisfies Library;
