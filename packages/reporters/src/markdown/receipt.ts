import { describeEvidence, describeScope, type Failure, type Receipt } from "@truegreen/core/run";
import { markdownBlock, markdownCode, markdownText } from "@truegreen/core/text";

const ACTIONS = {
  PASS: "None. `truegreen verify` says whether this still holds.",
  PASS_WITH_WARNINGS: "Read the warnings before you rely on this run.",
  FAIL: "Mend the failures, then run again.",
  BLOCKED: "This run is no evidence. Remove what blocks it, then run again.",
};

/** As a step of a check, the run is only one part of the verdict, and must not read as the whole. */
export function receiptMarkdown(receipt: Receipt, { isStep = false } = {}): string {
  const { status, scope, commands, counts, failures, blockers, warnings, weakening } = receipt;

  return [
    isStep ? `## Run: ${status}` : "## Test Verdict",
    [
      ...(isStep ? [] : [`**Status:** ${status}`]),
      `**Scope:** ${markdownText(describeScope(scope))}`,
      `**Commands:** ${commands.map(({ command }) => markdownCode(command)).join(", ") || "none"}`,
      `**Exit:** ${commands.map(({ exit }) => exit ?? "none").join(", ") || "none"}`,
      `**Duration:** ${(receipt.durationMs / 1000).toFixed(1)} s`,
      `**Receipt:** \`sha256:${receipt.digest}\``,
    ].join("\\\n"),
    "### Results",
    `Passed: ${counts.passed} | Failed: ${counts.failed} | Skipped: ${counts.skipped} | Executed: ${counts.executed}`,
    markdownText(describeEvidence(receipt) ?? ""),
    ...failures.map(failureMarkdown),
    list([
      ...warnings
        .filter(({ code }) => code !== "weakening")
        .map(({ message }) => `Warning: ${markdownText(message)}`),
      ...weakening.map(({ file, message }) => `Weakened, ${markdownCode(file)}: ${markdownText(message)}`),
    ]),
    "### Scope / reachability",
    list(reachability(receipt)),
    ...(isStep && status === "PASS" ? [] : ["### Action", ACTIONS[status]]),
    list(blockers.map(({ message, hint }) => markdownText(`${message} ${hint}`))),
  ]
    .filter(Boolean)
    .join("\n\n")
    .concat("\n");
}

const list = (items: string[]) => items.map((item) => `- ${item}`).join("\n");
const codes = (items: string[]) => items.map(markdownCode).join(", ") || "none";

function failureMarkdown(failure: Failure): string {
  const { file, line, test, expected, actual, hint } = failure;
  const place = file ? ` ${markdownCode(line ? `${file}:${line}` : file)}` : "";
  const values = expected === undefined ? "" : `\n\nExpected: ${expected}\nActual: ${actual ?? ""}`;
  const triage = [failure.class, `likely ${failure.likelyCause}`, hint].filter(Boolean).join("; ");
  return `**Failed:** ${markdownText(test ?? failure.of)}${place} (${triage})\n\n${markdownBlock(failure.message + values)}`;
}

function reachability({
  scope,
  files,
  feature,
  artifacts,
  base,
  head,
  precheck,
  ui = [],
}: Receipt): string[] {
  const requirements = (isCovered: boolean) =>
    codes(
      feature?.requirements
        .filter(({ coveredBy }) => coveredBy.length > 0 === isCovered)
        .map(({ id }) => id) ?? [],
    );
  const surfaces = feature?.surfaces.map(({ path, state }) => `${markdownCode(path)} ${state}`) ?? [];
  const hashes = artifacts.map(
    ({ path, sha256 }) => `${markdownCode(path)} ${sha256 ? `sha256:${sha256}` : "missing"}`,
  );
  return [
    `Test files: ${files.ran.length} ran, ${scope.leftOut.length} left out; not run by any runner: ${codes(files.notRun)}`,
    `Precheck: ${precheck}`,
    `Requirements covered: ${feature ? requirements(true) : "no feature was named"}`,
    ...(feature ? [`Requirements uncovered: ${requirements(false)}`] : []),
    `Runtime reachability: ${surfaces.join(", ") || "no surface declared"}`,
    ...ui.map(({ url, status }) => `UI: ${markdownCode(url)} ${status}`),
    `Artifacts: ${hashes.join(", ") || "none declared"}`,
    `Provenance: base \`${base ?? "none"}\`, head \`${head}\``,
  ];
}
