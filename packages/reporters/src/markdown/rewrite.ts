import type { CaughtBug, Rewrite, RewriteAttempt, RewrittenFile } from "@truegreen/core/rewrite";
import { markdownBlock, markdownCode, markdownText } from "@truegreen/core/text";

export function rewriteMarkdown({ status, files }: Rewrite): string {
  const sections = files.length > 0 ? files.flatMap(fileSection) : ["Nothing needs a rewrite."];
  return `${[`## Verified rewrite: ${status}`, ...sections].join("\n\n")}\n`;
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

function attemptSection({ by, description, patch, objections, evidence }: RewriteAttempt): string[] {
  const heading = `**${evidence ? "Accepted" : "Rejected"}** (${markdownText(by)}): ${markdownText(description)}`;
  const diff = patch && markdownBlock(patch.trimEnd(), "diff");
  if (!evidence) {
    const reasons = objections.map(
      ({ code, message }) => `- ${markdownCode(code)}: ${markdownText(message)}`,
    );
    return [heading, objections.some(({ code }) => code === "suspected-bug") ? diff : "", reasons.join("\n")];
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
