import type { Audit, StagedAudit } from "@truegreen/core/audit";

/** The `test-classification` log, which only Scale mode writes. */
export function classificationLog(audit: Audit, { classifications }: StagedAudit) {
  const measured = new Map(audit.files.map((file) => [file.file, file]));
  const files = classifications.map(({ file, layer, mockIndicators, needsDeepAnalysis, reason }) => ({
    path: file,
    category: layer ?? "unknown",
    total_lines: measured.get(file)?.totalLines ?? 0,
    verification_lines: measured.get(file)?.logicLines ?? 0,
    mock_indicators: mockIndicators,
    needs_deep_analysis: needsDeepAnalysis,
    deep_analysis_reason: reason,
  }));
  const categories: Record<string, number> = {};
  for (const { category } of files) categories[category] = (categories[category] ?? 0) + 1;
  const summary = {
    total_files: files.length,
    needs_deep_analysis: files.filter((file) => file.needs_deep_analysis).length,
    categories,
  };
  return { files, summary };
}
