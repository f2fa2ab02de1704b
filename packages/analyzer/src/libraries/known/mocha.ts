import type { Library } from "./library.js";

export default {
  modules: /^mocha$/,
  framework: "mocha",
  exportsTestApi: true,
  tests: { specify: "run", xspecify: "skip" },
  suites: { context: "run", xcontext: "skip" },
  ambiguousHooks: {
    suiteSetup: "beforeAll",
    setup: "beforeEach",
    teardown: "afterEach",
    suiteTeardown: "afterAll",
  },
} satisfies Library;
