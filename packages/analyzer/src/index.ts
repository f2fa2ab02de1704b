export type { CustomRule, TestView } from "./audit/custom-rule.js";
export { sourceAnalyzer } from "./audit/source-analyzer.js";
export { changeReader } from "./comparison/change-reader.js";
export { sourceReader } from "./changes/source-reader.js";
export { sourceInstrumenter } from "./instrument/source-instrumenter.js";
export { sourceRepairer } from "./repair/source-repairer.js";
export { subjectReader } from "./subject/subject-reader.js";
