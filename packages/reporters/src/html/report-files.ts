import { roundedPercent, type AuditedFile } from "@truegreen/core/audit";
import { byFile, compareText } from "@truegreen/core/text";
import type { ProjectView } from "../context.js";
import type { Remark, Segment, Tone } from "../remarks/remark.js";
import { segmentsOf } from "../remarks/segments.js";
import type { StepResults } from "../remarks/step-results.js";
import type { ReportFile } from "./report-data.js";

/** A page much larger than this is slow to open, and too large to attach. */
const SOURCES_LIMIT_MB = 20;

/** Every test file, worst first, and then the other files that a remark points to. */
export function reportFiles(
  project: ProjectView,
  results: StepResults,
  remarks: readonly Remark[],
): ReportFile[] {
  const tests = testFiles(results);
  const named = remarks.flatMap(({ file, diff }) => [file, diff?.file]).filter((file) => file !== undefined);
  const failing = new Set(remarks.filter(({ group }) => group === "failure").map(({ file }) => file));
  const others = [...new Set(named)].filter((file) => !tests.has(file));
  const files = [
    ...tests.values(),
    ...others.map((file): ReportFile => ({ path: file, isTest: false, segments: [] })),
  ];
  files.sort(
    (a, b) =>
      Number(b.isTest) - Number(a.isTest) ||
      Number(failing.has(b.path)) - Number(failing.has(a.path)) ||
      (a.score?.percent ?? 100) - (b.score?.percent ?? 100) ||
      compareText(a.path, b.path),
  );

  let room = SOURCES_LIMIT_MB * 1024 * 1024;
  return files.map((file) => {
    if (room <= 0)
      return { ...file, withheld: `The report holds ${SOURCES_LIMIT_MB} MB of worse files already.` };
    const content = project.readSource(file.path);
    room -= "source" in content ? content.source.length : 0;
    return { ...file, ...content };
  });
}

/** Where several steps know a file, the audit speaks for it, and else the proof. */
function testFiles({ receipt, audit, proof }: StepResults): Map<string, ReportFile> {
  const files = new Map<string, ReportFile>();
  const add = (file: string, segments: Segment[], score?: ReportFile["score"]) =>
    files.set(file, { path: file, isTest: true, segments, score });

  for (const [file, tests] of byFile(receipt?.tests ?? [])) {
    const segments = segmentsOf("run", tests);
    add(file, segments, goodShare(segments, "passed"));
  }
  for (const [file, tests] of byFile(proof?.tests ?? [])) {
    const segments = segmentsOf("proof", tests);
    add(file, segments, goodShare(segments, "proven"));
  }
  for (const audited of audit?.files ?? []) {
    add(audited.file, segmentsOf("audit", audited.tests), effectivenessOf(audited));
  }
  for (const { file } of [...(audit?.problems ?? []), ...(proof?.unfinished ?? [])]) add(file, []);
  return files;
}

function effectivenessOf({ effectiveness, priority }: AuditedFile): ReportFile["score"] {
  const tone = priority === "P0" ? "bad" : priority === "P1" ? "warn" : "good";
  return { percent: roundedPercent(effectiveness), label: "effective", tone };
}

function goodShare(segments: readonly Segment[], label: string): ReportFile["score"] {
  const count = (tone: Tone) => segments.find((segment) => segment.tone === tone)?.count ?? 0;
  const total = segments.reduce((sum, segment) => sum + segment.count, 0);
  const tone = (["bad", "warn", "good"] as const).find((candidate) => count(candidate) > 0) ?? "idle";
  return { percent: roundedPercent((100 * count("good")) / total), label, tone };
}
