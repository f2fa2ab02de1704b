import { isFirm, type Audit, type Finding } from "@truegreen/core/audit";
import type { TruegreenError } from "@truegreen/core/contract";
import type { DiffFinding } from "@truegreen/core/diff";
import { applyProof, isOverBudget, survivorsOf, type JudgedTest, type Proof } from "@truegreen/core/proof";
import type { Failure, Receipt } from "@truegreen/core/run";
import { compareText } from "@truegreen/core/text";
import { GROUPS, type Remark } from "./remark.js";
import type { StepResults } from "./step-results.js";

/** Everything that the steps found, worst first and then by place. */
export function collectRemarks({ receipt, audit, proof, diff, unjudged = [] }: StepResults): Remark[] {
  // An audit beside a proof has already taken in its verdicts.
  const findings = audit?.findings ?? (proof ? applyProof([], proof) : []);
  const remarks: Remark[] = [
    ...(receipt ? [...receipt.failures.map(ofFailure), ...receipt.blockers.map(blocker)] : []),
    // A diff's findings take the place of what the run could only suspect.
    ...(receipt && !diff ? receipt.weakening.map(ofWeakening) : []),
    // By itself, a diff speaks of the change alone, and not of tests that were skipped before it.
    ...(receipt && (audit ?? !diff) ? ofSkipped(receipt) : []),
    ...(diff ? [...diff.blockers.map(blocker), ...diff.findings.map(ofChange)] : []),
    ...unjudged.map(blocker),
    ...findings.map(ofFinding),
    ...(audit ? ofAudit(audit) : []),
    ...(proof ? ofProof(proof) : []),
  ];
  return remarks.sort(
    (a, b) =>
      GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) ||
      compareText(a.file ?? "", b.file ?? "") ||
      (a.line ?? 0) - (b.line ?? 0),
  );
}

const points = (texts: Record<string, string | undefined>): Remark["points"] =>
  Object.entries(texts).flatMap(([label, text]) => (text ? [[label, text]] : []));

const blocker = ({ code, message, hint }: TruegreenError): Remark => ({
  group: "failure",
  rule: code,
  message,
  points: points({ Fix: hint }),
});

const ofWeakening = ({ kind, ...rest }: Receipt["weakening"][number]): Remark => ({
  group: "weakening",
  rule: kind,
  ...rest,
});

const ofSkipped = ({ tests }: Receipt): Remark[] =>
  tests
    .filter(({ status }) => status === "skipped" || status === "todo")
    .map(({ status, file, line, name, acknowledged }) => ({
      group: "skipped",
      rule: status,
      file,
      line,
      message: name,
      points: points({ Acknowledged: acknowledged }),
    }));

function ofFailure(failure: Failure): Remark {
  const { of, file, line, test, message, expected, actual, stack, output, likelyCause, hint } = failure;
  const hasValues = expected !== undefined && actual !== undefined;
  return {
    group: "failure",
    rule: `${of}-failure`,
    file,
    line,
    message,
    tests: test === undefined ? [] : [test],
    diff: hasValues ? fromFirstDifference(expected, actual) : undefined,
    stack,
    output,
    points: points({ "Likely cause": `${likelyCause} (${failure.class})`, History: hint }),
  };
}

/** Long values are shown only in part, and that part must hold the difference. */
function fromFirstDifference(expected: string, actual: string): Remark["diff"] {
  const actualLines = actual.split("\n");
  const first = expected.split("\n").findIndex((line, index) => line !== actualLines[index]);
  const skipped = Math.max(0, first - 1);
  const rest = (text: string) => text.split("\n").slice(skipped).join("\n");
  const caption = `− expected, + actual${skipped > 0 ? `, from line ${skipped + 1}` : ""}`;
  return { caption, removed: rest(expected), added: rest(actual) };
}

function ofChange(finding: DiffFinding): Remark {
  const { id, kind, level, file, line, isInBase, message, fix, tests, values, edit, accepted } = finding;
  const isGap = kind === "untested-change" || kind === "passes-before";
  const caption = edit?.role === "cause" ? "The change that causes it" : "A break that no test notices";
  return {
    group: accepted ? "accepted" : level === "failure" ? "failure" : isGap ? "gap" : "weakening",
    rule: kind,
    isOfChange: true,
    file,
    ...(isInBase ? { baseLine: line } : { line }),
    message,
    tests,
    diff: edit && { caption, removed: edit.before, added: edit.after, file: edit.file, line: edit.line },
    points: points({ Before: values?.before, After: values?.after, Fix: fix, "Id to accept": id }),
  };
}

function ofFinding(finding: Finding): Remark {
  const { rule, file, line, endLine, message, evidence, priority, confidence } = finding;
  return {
    group: isFirm(finding) ? priority : "lead",
    rule,
    file,
    line,
    endLine,
    message,
    evidence,
    isProven: confidence === "proven",
    tests: finding.tests.map(({ name }) => name),
    points: points({ Why: finding.reason === message ? undefined : finding.reason, Fix: finding.fix }),
  };
}

function ofAudit({ problems, suppressed, baselined, invalidSuppressions }: Audit): Remark[] {
  const accepted = (finding: Finding, reason: string): Remark => ({
    ...ofFinding(finding),
    group: "accepted",
    points: points({ Accepted: reason }),
  });
  return [
    ...problems.map(({ cause, file, line, message }): Remark => ({
      group: "failure",
      rule: cause,
      file,
      line,
      message,
    })),
    ...invalidSuppressions.map((entry): Remark => ({ group: "gap", rule: "invalid-suppression", ...entry })),
    ...suppressed.map((finding) => accepted(finding, finding.justification)),
    ...baselined.map((finding) => accepted(finding, "It is in the baseline.")),
  ];
}

function ofProof(proof: Proof): Remark[] {
  const { tests, functions, unexecutedAssertions, unfinished } = proof;
  return [
    ...unfinished.map((entry): Remark => ({
      group: isOverBudget(proof, entry) ? "inconclusive" : "failure",
      rule: entry.cause,
      file: entry.file,
      message: entry.reason,
    })),
    ...tests.flatMap(ofJudgedTest),
    ...functions.flatMap(({ verdict: rule, file, line, name }): Remark[] => {
      if (rule === "uncovered")
        return [{ group: rule, rule, file, line, message: `No test runs \`${name}\`.` }];
      const message = `Tests run \`${name}\`, and none notices when its body is replaced.`;
      return rule === "pseudo-tested" ? [{ group: "gap", rule, file, line, message, isProven: true }] : [];
    }),
    ...survivorsOf(proof).map(
      ({ file, line, column, endLine, mutator, before, after, reachedBy, advice }): Remark => ({
        group: "gap",
        rule: "surviving-mutant",
        file,
        line,
        endLine,
        message: "No test notices this change.",
        points: [["Fix", advice]],
        isProven: true,
        tests: reachedBy.map(({ name }) => name),
        diff: { caption: `${mutator}, at column ${column}`, removed: before, added: after, line, column },
      }),
    ),
    ...unexecutedAssertions.map(({ file, line, text }): Remark => ({
      group: "gap",
      rule: "unexecuted-assertion",
      file,
      line,
      message: "No test executed this assertion.",
      evidence: text,
      isProven: true,
    })),
  ];
}

function ofJudgedTest({ verdict, file, line, name, witness, cause, reason }: JudgedTest): Remark[] {
  if (verdict === "inconclusive") {
    const message = reason ?? "It was not judged.";
    const group = cause === "red" ? "failure" : "inconclusive";
    return [{ group, rule: cause ?? verdict, file, line, message, tests: [name] }];
  }
  if (verdict !== "proven" || !witness) return [];
  return [
    {
      group: "witness",
      rule: "proven",
      file,
      line,
      message: "This test fails when the code is broken.",
      tests: [name],
      inOneLine: witness.change,
      diff: {
        caption: "The change",
        removed: witness.before,
        added: witness.after,
        file: witness.file,
        line: witness.line,
        column: witness.column,
      },
      points: points({
        Assertion: witness.assertion && `${witness.assertion.file}:${witness.assertion.line}`,
        "It said": witness.message,
      }),
    },
  ];
}
