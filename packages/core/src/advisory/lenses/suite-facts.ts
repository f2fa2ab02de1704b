import { isFirm } from "../../audit/finding.js";
import { byFile } from "../../text/lists.js";
import type { CodeProfile, LayeredTest } from "../suite-shape.js";
import type { AdviceFacts } from "./advice-facts.js";

const PAGE = /\.(html?|mdx?|astro|njk|liquid)$/;

export function profileOf({ subjects, scope }: AdviceFacts): CodeProfile {
  const sum = (role: "logic" | "orchestration" | "glue") =>
    subjects.modules.reduce((total, { functions }) => total + functions[role], 0);
  const content = scope.isWhole ? scope.projectFiles.filter((file) => PAGE.test(file)).length : 0;
  return { logic: sum("logic"), orchestration: sum("orchestration"), glue: sum("glue"), content };
}

/** Each test as it is written. The rows of a table count once, and their times are added. */
export function layeredTests({ audit, receipt }: AdviceFacts): LayeredTest[] {
  const results = byFile(
    receipt?.tests.filter(({ status }) => status === "passed" || status === "failed") ?? [],
  );
  const slow = byFile(
    audit?.findings.filter((finding) => finding.rule === "slow-test" && isFirm(finding)) ?? [],
  );
  return (audit?.files ?? []).flatMap(({ file, tests }) =>
    tests.map(({ line, endLine, name, layer }) => {
      const runs =
        results
          .get(file)
          ?.filter((run) => (run.line ? line <= run.line && run.line <= endLine : run.name === name)) ?? [];
      const durationMs = runs.length > 0 ? runs.reduce((total, run) => total + run.durationMs, 0) : undefined;
      const realIo = slow.get(file)?.some((finding) => finding.tests.some((test) => test.line === line));
      return { file, line, name, layer, durationMs, realIo };
    }),
  );
}

/** The receipt and the proof, without what they say of tests outside the scope. */
export function narrowed({ receipt, proof, scope, tests }: AdviceFacts) {
  const own = <Entry extends { file?: string }>(entries: readonly Entry[]) =>
    entries.filter(({ file }) => scope.isWhole || (file !== undefined && tests.includes(file)));
  // Where nothing could run, every file is among those not run, and none of them is lost.
  const notRun =
    receipt?.status === "BLOCKED" ? [] : own(receipt?.files.notRun.map((file) => ({ file })) ?? []);
  return {
    proof: proof && { tests: own(proof.tests) },
    receipt: receipt && {
      tests: own(receipt.tests),
      failures: own(receipt.failures),
      weakening: own(receipt.weakening),
      files: { ...receipt.files, notRun: notRun.map(({ file }) => file) },
    },
  };
}
