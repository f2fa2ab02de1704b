export { briefOf, briefSchema, type Brief } from "./brief.js";
export { isReportable } from "./step-results.js";
