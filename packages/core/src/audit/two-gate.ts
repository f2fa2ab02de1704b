import { compareText } from "../text/lists.js";
import type { AuditedFile, Directive } from "./audit.js";
import { isFirm, type Finding, type Priority } from "./finding.js";

/** Gate 1: any P0 requires a rewrite. Gate 2: so does a P1 in a file below the threshold. */
export function twoGate(
  audit: {
    files: readonly Pick<AuditedFile, "file" | "effectiveness">[];
    findings: readonly Pick<Finding, "file" | "priority" | "confidence">[];
  },
  threshold = 95,
): Directive {
  const worst = new Map<string, Priority>();
  for (const { file, priority } of audit.findings.filter(isFirm)) {
    if (priority <= (worst.get(file) ?? "P2")) worst.set(file, priority);
  }
  const scores = new Map(audit.files.map(({ file, effectiveness }) => [file, effectiveness]));
  const flagged = [...worst]
    .map(([file, priority]) => ({ file, priority, effectiveness: scores.get(file) ?? 0 }))
    .sort(
      (a, b) =>
        compareText(a.priority, b.priority) ||
        a.effectiveness - b.effectiveness ||
        compareText(a.file, b.file),
    );
  const needsRewrite = ({ priority, effectiveness }: (typeof flagged)[number]) =>
    priority === "P0" || (priority === "P1" && effectiveness < threshold);
  const filesToRewrite = flagged.filter(needsRewrite);
  const [first] = filesToRewrite;
  return {
    rewriteRequired: first !== undefined,
    gate: first ? (first.priority === "P0" ? "impact" : "threshold") : null,
    threshold,
    filesToRewrite,
    advisoryFiles: flagged.filter((entry) => !needsRewrite(entry)).map(({ file }) => file),
  };
}
