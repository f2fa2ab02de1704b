export { isReportable } from "../remarks/evidence.js";
export { htmlReport } from "./html-report.js";
export { githubAnnotations } from "../github/annotations.js";
export { briefOf, briefSchema, type Brief } from "../remarks/brief.js";
