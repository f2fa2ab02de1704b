import type { CaughtBug, Rewrite, RewriteAttempt, RewrittenFile } from "@truegreen/core/rewrite";
import { markdownBlock, markdownCode, markdownText } from "@truegreen/core/text";

export function rewriteMarkdown({ status, files, exports = [] }: Rewrite): string {
  const sections = files.length > 0 ? files.flatMap(fileSection) : ["Nothing needs a rewrite."];
  const exporting = exports.flatMap(({ file, names, patch, reason }) => [
    `### ${markdownCode(file)}: exports ${names.map(markdownCode).join(", ")}`,
    reason ? markdownText(reason) : markdownBlock(patch.trimEnd(), "diff"),
  ]);
  return `${[`## Verified rewrite: ${status}`, ...sections, ...exporting].join("\n\n")}\n`;
}

function fileSection({ file, outcome, reason, attempts, remaining, applied }: RewrittenFile): string[] {
  const left = remaining.map(
    ({ line, rule, message }) => `- Left at line ${line}, ${markdownCode(rule)}: ${markdownText(message)}`,
  );
  return [
    `### ${markdownCode(file)}: ${outcome}${applied ? ", applied" : ""}`,
    ...attempts.flatMap(attemptSection),
    left.join("\n"),
    markdownText(reason ?? ""),
  ].filter(Boolean);
}

function attemptSection({
  by,
  description,
  patch,
  objections,
  evidence,
  drift = [],
}: RewriteAttempt): string[] {
  const heading = `**${evidence ? "Accepted" : "Rejected"}** (${markdownText(by)}): ${markdownText(description)}`;
  const diff = patch && markdownBlock(patch.trimEnd(), "diff");
  if (!evidence) {
    const reasons = objections.map(
      ({ code, message }) => `- ${markdownCode(code)}: ${markdownText(message)}`,
    );
    const differences = drift.flatMap(({ name, file, line, patch: change }) => [
      `From the copy of ${markdownCode(name)} to the real one, at ${markdownCode(`${file}:${line}`)}:`,
      markdownBlock(change.trimEnd(), "diff"),
    ]);
    const isBug = objections.some(({ code }) => code === "suspected-bug");
    return [heading, ...(isBug ? [diff, ...differences] : []), reasons.join("\n")];
  }
  const { testsPassing, changesCaught, bug } = evidence;
  const caught = changesCaught
    ? ` Sampled changes caught: ${changesCaught.before} before, ${changesCaught.after} now, none lost.`
    : "";
  return [
    heading,
    diff,
    ...(bug ? bugSection(bug) : []),
    `Tests passing in both runs: ${testsPassing}.${caught}`,
  ];
}

function bugSection(bug: CaughtBug): string[] {
  const { file, line, before, after, test, oldTest, otherTestsFailing, failure } = bug;
  const missed = {
    passed: "passed",
    crashed: "did not report it, though the run broke",
    absent: "did not exist",
  };
  return [
    `With this bug at ${markdownCode(`${file}:${line}`)}:`,
    markdownBlock(`${before.replace(/^/gm, "-")}\n${after.replace(/^/gm, "+")}`, "diff"),
    `${markdownCode(test)} ${missed[oldTest]} before, and now fails:`,
    markdownBlock(failure, "text"),
    `Other tests of the old file that fail on it: ${otherTestsFailing}.`,
  ];
}
