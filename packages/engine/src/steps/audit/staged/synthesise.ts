import { isFirm, type Audit } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import { byFile } from "@truegreen/core/text";
import * as z from "zod";
import type { Consultant } from "../../../models/consult.js";
import { subjectPieces, testPiece, type TestSource } from "./material.js";
import instructions from "./prompts/synthesis.md";
import { runStage } from "./stage.js";
import type { SubjectFinder } from "./subjects.js";

const schema = z.object({
  files: z.array(z.object({ file: z.string(), impact: z.string(), rewriteDirection: z.string() })),
  recommendations: z.array(z.string()),
  summary: z.string(),
});

/** Has the model put the firm findings into words. Only words come back. */
export async function synthesise(
  consultant: Consultant,
  audit: Audit,
  tests: readonly TestSource[],
  request: Operation & { subjects: SubjectFinder },
) {
  const { filesToRewrite, advisoryFiles } = audit.directive;
  const findings = byFile(audit.findings.filter(isFirm));
  const files = [...filesToRewrite.map(({ file }) => file), ...advisoryFiles].map((file) => {
    const facts = {
      rewriteRequired: !advisoryFiles.includes(file),
      findings: findings.get(file)?.map(({ rule, priority, line, message, evidence, tests }) => {
        return { rule, priority, line, message, evidence, tests: tests.map(({ name }) => name) };
      }),
    };
    const code = tests
      .filter(({ analysis }) => analysis.file === file)
      .flatMap((test) => [testPiece(test), ...subjectPieces(test, request.subjects, consultant)]);
    return { file, material: [{ title: `FINDINGS ${file}`, text: JSON.stringify(facts) }, ...code] };
  });
  const stage = await runStage("synthesis", consultant, [files], { instructions, schema }, request);
  return {
    ...stage,
    files: files.flatMap(({ file }) => stage.entries.get(file) ?? []),
    recommendations: [...new Set(stage.replies.flatMap(({ recommendations }) => recommendations))],
    summary: stage.replies.map(({ summary }) => summary).join(" "),
  };
}
