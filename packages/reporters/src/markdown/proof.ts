import {
  budgetNotice,
  proofStatus,
  scoreShortfall,
  survivorsOf,
  type JudgedTest,
  type Proof,
} from "@truegreen/core/proof";
import { markdownCode, markdownText } from "@truegreen/core/text";

/** A pull request's comment has a size limit. */
const MOST_ITEMS = 50;

const place = ({ file, line }: { file: string; line: number }) => markdownCode(`${file}:${line}`);

function list<Item>(heading: string, items: readonly Item[], show: (item: Item) => string): string[] {
  if (items.length === 0) return [];
  const rest = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more`] : [];
  const lines = [...items.slice(0, MOST_ITEMS).map(show), ...rest].map((line) => `- ${line}`);
  return [`### ${heading} (${items.length})`, lines.join("\n")];
}

export function proofMarkdown(proof: Proof): string {
  const tests = (verdict: JudgedTest["verdict"]) => proof.tests.filter((test) => test.verdict === verdict);
  const showTest = (test: JudgedTest) =>
    `${place(test)} ${markdownText(test.name)}: ${markdownText(test.reason ?? "")}`;
  const counts = (["proven", "hollow", "weak", "inconclusive"] as const).map(
    (verdict) => tests(verdict).length,
  );
  const share = Math.ceil((100 * tests("inconclusive").length) / Math.max(1, proof.tests.length));
  const pseudoTested = proof.functions.filter(({ verdict }) => verdict === "pseudo-tested");
  const blocks = [
    `## Proof: ${proofStatus(proof)}`,
    `| Proven | Hollow | Weak | Inconclusive |\n|---|---|---|---|\n| ${counts.join(" | ")} (${share}%) |`,
    ...[budgetNotice(proof), scoreShortfall(proof)?.message].filter((text) => text !== undefined),
    ...list("Hollow tests", tests("hollow"), showTest),
    ...list("Weak tests", tests("weak"), showTest),
    ...list(
      "Assertions that never ran",
      proof.unexecutedAssertions,
      (one) => `${place(one)} ${markdownCode(one.text)}`,
    ),
    ...list("Pseudo-tested functions", pseudoTested, (one) => `${place(one)} ${markdownCode(one.name)}`),
    ...list(
      "Surviving mutants",
      survivorsOf(proof),
      (one) => `${place(one)} ${markdownCode(one.change)}: ${markdownText(one.advice)}`,
    ),
    ...list("Inconclusive tests", tests("inconclusive"), showTest),
    ...list(
      "Not judged to the end",
      proof.unfinished,
      (one) => `${markdownCode(one.file)} ${markdownText(one.reason)}`,
    ),
    ...(proof.walls ? [`Sandbox walls: ${markdownText(proof.walls.join(", "))}`] : []),
    ...proof.notes.map(({ message }) => markdownText(message)),
  ];
  return `${blocks.join("\n\n")}\n`;
}
