import type { Segment, Tone } from "./remark.js";

type Scale = Readonly<Record<string, readonly [label: string, tone: Tone]>>;

const SCALES = {
  run: {
    passed: ["passed", "good"],
    failed: ["failed", "bad"],
    skipped: ["skipped", "idle"],
    todo: ["to do", "idle"],
  },
  audit: {
    sound: ["sound", "good"],
    weak: ["weak", "warn"],
    hollow: ["proving nothing", "bad"],
    skipped: ["skipped", "idle"],
  },
  proof: {
    proven: ["proven", "good"],
    weak: ["weak", "warn"],
    hollow: ["hollow", "bad"],
    inconclusive: ["inconclusive", "idle"],
  },
  change: {
    failure: ["failing", "bad"],
    warning: ["to review", "warn"],
    accepted: ["accepted", "idle"],
  },
  review: {
    PASS: ["pass", "good"],
    "REVIEW-NEEDED": ["concerned", "warn"],
    BLOCK: ["block", "bad"],
    UNAVAIL: ["unavailable", "idle"],
  },
} as const satisfies Record<string, Scale>;

/** Counts one step's verdicts into the parts of a bar. */
export function segmentsOf(
  step: keyof typeof SCALES,
  judged: readonly ({ verdict: string } | { status: string })[],
) {
  const scale: Scale = SCALES[step];
  const verdicts = judged.map((entry) => ("verdict" in entry ? entry.verdict : entry.status));
  return Object.entries(scale)
    .map(([verdict, [label, tone]]): Segment => {
      return { label, tone, count: verdicts.filter((given) => given === verdict).length };
    })
    .filter(({ count }) => count > 0);
}
