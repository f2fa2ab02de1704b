import type { Group, Tone } from "../remarks/remark.js";

interface GroupStyle {
  label: string;
  meaning: string;
  tone: Tone | "info";
  /** Hidden until its filter is switched on. */
  isQuiet?: boolean;
}

export const GROUP_STYLES: Record<Group, GroupStyle> = {
  failure: { label: "Failed", meaning: "What failed, or could not be judged", tone: "bad" },
  P0: { label: "P0", meaning: "The test cannot prove its claim", tone: "bad" },
  P1: { label: "P1", meaning: "The test proves less than it claims", tone: "warn" },
  P2: { label: "P2", meaning: "Advisory", tone: "info" },
  weakening: { label: "To review", meaning: "A change that may make the suite easier to pass", tone: "warn" },
  gap: { label: "Gap", meaning: "Code that can break, or be skipped, unnoticed", tone: "info" },
  witness: { label: "Witness", meaning: "A change to the code that the test catches", tone: "good" },
  skipped: { label: "Skipped", meaning: "Tests that did not run", tone: "idle" },
  lead: {
    label: "Lead",
    meaning: "A suspicion that could not be shown, and does not count",
    tone: "idle",
    isQuiet: true,
  },
  inconclusive: { label: "Inconclusive", meaning: "Tests that were not judged", tone: "idle", isQuiet: true },
  uncovered: { label: "Uncovered", meaning: "Functions that no test runs", tone: "idle", isQuiet: true },
  accepted: {
    label: "Accepted",
    meaning: "Suppressed, in the baseline, or accepted by a person",
    tone: "idle",
    isQuiet: true,
  },
};
