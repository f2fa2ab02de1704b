import { notJudged, roundedPercent, type AuditedFile } from "@truegreen/core/audit";
import { byFile } from "@truegreen/core/text";
import type { Segment, Tone } from "../remarks/remark.js";
import { segmentsOf } from "../remarks/segments.js";
import type { StepResults } from "../remarks/step-results.js";

/** What one step makes of a test file. */
interface Score {
  text: string;
  tone: Tone;
  /** Orders the files. */
  percent: number;
  segments: Segment[];
}

const ALARM: Record<Tone, number> = { bad: 2, warn: 1, good: 0, idle: 0 };

/** The step with the worst news speaks for a file. Where none has bad news, the audit does, and else the proof. */
export function scoreFiles({ receipt, audit, proof }: StepResults): Map<string, Score> {
  const scores = new Map<string, Score>();
  function offer(file: string, score: Score): void {
    const held = scores.get(file) ?? score;
    const alarm = ALARM[score.tone] - ALARM[held.tone];
    if (alarm > 0 || (alarm === 0 && (ALARM[score.tone] === 0 || score.percent <= held.percent)))
      scores.set(file, score);
  }
  const say = (file: string, text: string, tone: Tone) =>
    offer(file, { text, tone, percent: 0, segments: [] });

  for (const [file, tests] of byFile(receipt?.tests ?? []))
    offer(file, goodShare(segmentsOf("run", tests), "passed"));
  // A file can fail with no failed test: it may not load, or a hook may throw.
  for (const { file } of receipt?.failures ?? [])
    if (file !== undefined && scores.get(file)?.tone !== "bad") say(file, "failed", "bad");
  for (const file of receipt?.files.notRun ?? []) say(file, "did not run", "warn");
  for (const [file, tests] of byFile(proof?.tests ?? []))
    offer(file, goodShare(segmentsOf("proof", tests), "proven"));
  for (const audited of audit?.files ?? [])
    if (audited.effectiveness !== null) offer(audited.file, effectivenessOf(audited.effectiveness, audited));
  for (const { file } of [...(audit ? notJudged(audit) : []), ...(proof?.unfinished ?? [])])
    say(file, "not judged", "warn");
  return scores;
}

function share(exact: number, label: string) {
  const percent = roundedPercent(exact);
  return { percent, text: `${Math.floor(percent)}% ${label}` };
}

const effectivenessOf = (effectiveness: number, { priority, tests }: AuditedFile): Score => ({
  ...share(effectiveness, "effective"),
  tone: priority === "P0" ? "bad" : priority === "P1" ? "warn" : "good",
  segments: segmentsOf("audit", tests),
});

function goodShare(segments: Segment[], label: string): Score {
  const count = (tone: Tone) => segments.find((segment) => segment.tone === tone)?.count ?? 0;
  const total = segments.reduce((sum, segment) => sum + segment.count, 0);
  const tone = (["bad", "warn", "good"] as const).find((candidate) => count(candidate) > 0) ?? "idle";
  return { ...share((100 * count("good")) / total, label), tone, segments };
}
