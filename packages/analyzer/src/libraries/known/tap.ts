import type { Library } from "./library.js";

export default {
  modules: /^tape?$/,
  is: "test",
  exportsTestApi: true,
  contextAssertions: `ok notOk error ifError equal equals notEqual same notSame strictSame strictNotSame strictEqual
    deepStrictEqual match notMatch has hasStrict type doesNotThrow rejects resolves matchSnapshot`,
} satisfies Library;
