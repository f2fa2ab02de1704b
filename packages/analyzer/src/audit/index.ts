export type { CustomRule, TestView } from "./custom-rule.js";
export { sourceAnalyzer, type SourceAnalyzerOptions } from "./source-analyzer.js";
