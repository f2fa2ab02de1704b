import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { visible } from "@truegreen/core/text";
import type { ProjectView } from "../context.js";
import { pageScriptPath } from "../page-script-path.js";
import { collectRemarks } from "../remarks/collect-remarks.js";
import { stepResultsOf, type Reportable } from "../remarks/step-results.js";
import { overviewOf } from "./overview.js";
import type { ReportData } from "./report-data.js";
import { reportFiles } from "./report-files.js";
import { reportFindings } from "./report-findings.js";
import { reportShape } from "./report-shape.js";
import { reportTables } from "./report-tables.js";

/** One page that needs nothing else. A source is shown only while it is still the one that was judged. */
export function htmlReport(project: ProjectView, document: Reportable): string {
  const results = stepResultsOf(document);
  const remarks = collectRemarks(results);
  const files = reportFiles(project, results, remarks);
  const data: ReportData = {
    project: project.name,
    ...overviewOf(document),
    files,
    findings: reportFindings(remarks, files),
    shape: results.audit && reportShape(results.audit, results.receipt),
    tables: reportTables(results),
    output: results.receipt && stripVTControlCharacters(results.receipt.output.excerpt),
  };

  const redact = project.mask;
  const cleaned = (_: string, value: unknown) =>
    typeof value === "string" ? visible(redact(value).replace(/\r\n?/g, "\n")) : value;
  // With no `<` left in it, no text can end its element.
  const json = JSON.stringify(data, cleaned).replaceAll("<", "\\u003c");
  const script = readFileSync(pageScriptPath(), "utf8");
  const scriptHash = createHash("sha256").update(script).digest("base64");

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'">
<title>${data.status} · truegreen</title>
</head>
<body>
<noscript><h1>${data.status}</h1><p>The rest of this report needs JavaScript.</p></noscript>
<script type="application/json" id="report">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}
