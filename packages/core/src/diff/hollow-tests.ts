// Blames a change for the audit's findings that the base did not have.
import type { FileAnalysis } from "../audit/analyzer.js";
import type { Audit } from "../audit/audit.js";
import { isFirm, type Finding } from "../audit/finding.js";
import type { ChangedText } from "./change-reader.js";
import type { DraftFinding } from "./evidence.js";
import type { TestMatching } from "./match-tests.js";
import { declarationFinder } from "./replay.js";
import { named } from "./wording.js";

/** The part of each finding that the base had already. `earlier` holds the base's findings, of any weight. */
export function inheritedFindings(
  findings: readonly Finding[],
  earlier: readonly Finding[],
  matching: TestMatching,
): Finding[] {
  const [oldDeclaration, newDeclaration] = [declarationFinder(matching.old), declarationFinder(matching.now)];
  const touched = new Set(matching.touched);
  return findings.filter(isFirm).flatMap((finding) => {
    const { file, rule, source, evidence } = finding;
    const alike = earlier.filter(
      (old) => (old.rule === rule && isFirm(old)) || (source === "execution" && old.voidsTests),
    );
    if (finding.tests.length === 0) {
      const isOld = alike.some((old) => matching.pathNow(old.file) === file && old.evidence === evidence);
      return isOld ? [finding] : [];
    }
    const faulty = new Set(
      alike.flatMap((old) => old.tests.map((test) => oldDeclaration({ ...test, file: old.file }))),
    );
    const tests = finding.tests.filter((test) => {
      const now = newDeclaration({ ...test, file });
      if (!now)
        return alike.some((old) => old.file === file && old.tests.some(({ name }) => name === test.name));
      const old = matching.predecessorOf(now);
      // The base is not proven, so only a test that the change touched can be blamed for what a proof shows.
      return old !== undefined && (faulty.has(old) || (finding.confidence === "proven" && !touched.has(now)));
    });
    return tests.length > 0 ? [{ ...finding, tests }] : [];
  });
}

type Suppression = FileAnalysis["suppressions"][number];

/** The `truegreen-ignore` comments of a file that the base did not have, or had in front of something else. */
export function newSuppressions(
  { file, suppressions }: Pick<FileAnalysis, "file" | "suppressions">,
  earlier: readonly Pick<FileAnalysis, "file" | "suppressions">[],
  changes: readonly ChangedText[],
): Suppression[] {
  const keyIn = (text = "") => {
    const lines = text.split("\n");
    return ({ rules, line }: Suppression) =>
      `${rules.join()} ${lines[line - 1]?.replace(/[\s"'`;,]/g, "") ?? ""}`;
  };
  const change = changes.find((one) => one.file === file);
  if (!change) return [];
  const old = earlier.flatMap((analysis) =>
    analysis.suppressions.map(keyIn(changes.find(({ from }) => from === analysis.file)?.before)),
  );
  const keyOf = keyIn(change.after);
  return suppressions.filter((suppression) => {
    const position = old.indexOf(keyOf(suppression));
    return position < 0 || old.splice(position, 1).length === 0;
  });
}

/** `audit` holds only what the change is to be blamed for. */
export const hollowTests = ({ findings }: Pick<Audit, "findings">): DraftFinding[] =>
  findings
    .filter((finding) => isFirm(finding) && finding.priority === "P0")
    .map(({ file, line, rule, tests, message, fix, evidence }) => ({
      kind: "hollow-test",
      level: "failure",
      file,
      line,
      message: `${tests.length > 0 ? `${named(tests)} cannot be trusted` : "A test cannot be trusted"} (${rule}). ${message}`,
      fix,
      tests: tests.map(({ name }) => name),
      key: JSON.stringify([rule, tests.map(({ name }) => name), evidence.replace(/\s/g, "")]),
    }));
