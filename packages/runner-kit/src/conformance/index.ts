export { conformanceSuite, type ConformanceCase, type RunnerUnderTest } from "./conformance-suite.js";
