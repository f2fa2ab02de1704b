import path from "node:path";
import { ANALYSIS_NAMES, analysisOf, type Audit, type FileAnalysis } from "@truegreen/core/audit";
import {
  classificationLog,
  diagnosticsLog,
  mockDetectionLog,
  testAuditLog,
  toYaml,
} from "@truegreen/reporters";
import { writeWhole } from "../../project/write-whole.js";

/** Writes the YAML logs, each with the time in its name, and the four per-file analyses. */
export async function writeLogs(
  directory: string,
  audit: Audit,
  analyses: readonly FileAnalysis[],
): Promise<void> {
  const time = new Date();
  const stamp = time
    .toISOString()
    .replace(/[-:]|\..*/g, "")
    .replace("T", "-");
  const reports = ANALYSIS_NAMES.map((name) => analysisOf(audit, name));
  for (const { analysis, files } of reports) {
    writeWhole(path.join(directory, `ast-${analysis}.json`), `${JSON.stringify(files, null, 2)}\n`);
  }
  // `test-audit` comes last: a hook that sees it can count on the others.
  const logs = {
    ...(audit.models?.mode === "scale" && { "test-classification": classificationLog(audit, audit.models) }),
    "mock-detection": mockDetectionLog(audit, analyses),
    "diagnostics/test-audit": diagnosticsLog(audit, reports),
    "test-audit": testAuditLog(audit, time),
  };
  for (const [name, log] of Object.entries(logs)) {
    writeWhole(path.join(directory, `${name}-${stamp}.yaml`), await toYaml(log));
  }
}
