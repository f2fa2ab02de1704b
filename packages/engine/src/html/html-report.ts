import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { visible } from "@truegreen/core/internal";
import { builtFile } from "../built-file.js";
import type { Project } from "../project/project.js";
import { collectRemarks } from "../remarks/collect-remarks.js";
import { resultsOf, type Reportable } from "../remarks/step-results.js";
import { overviewOf } from "./overview.js";
import type { ReportData } from "./report-data.js";
import { reportFiles } from "./report-files.js";
import { reportShape } from "./report-shape.js";
import { reportTables } from "./report-tables.js";

/** One page that needs nothing else. Sources are read from the project as it is now. */
export function htmlReport(project: Project, document: Reportable): string {
  const results = resultsOf(document);
  const remarks = collectRemarks(results);
  const data: ReportData = {
    project: path.basename(project.root),
    ...overviewOf(document),
    files: reportFiles(project.root, results, remarks),
    remarks,
    shape: results.audit && reportShape(results.audit, results.receipt),
    tables: reportTables(results),
    output: results.receipt && stripVTControlCharacters(results.receipt.output.excerpt),
  };

  const redact = project.secrets.mask;
  const cleaned = (_: string, value: unknown) =>
    typeof value === "string" ? visible(redact(value).replace(/\r\n?/g, "\n")) : value;
  // With no `<` left in it, no text can end its element.
  const json = JSON.stringify(data, cleaned).replaceAll("<", "\\u003c");
  const script = readFileSync(builtFile("engine-browser.js"), "utf8");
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
