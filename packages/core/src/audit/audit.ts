import { z } from "zod";
import { count, header, projectPath } from "../document.js";
import { fileProblemSchema } from "./analyzer.js";
import { findingSchema, prioritySchema } from "./finding.js";

const auditedFileSchema = z.object({
  file: projectPath,
  /** The percentage of logic lines outside every firm P0 and P1 finding. */
  effectiveness: z.number(),
  logicLines: count,
  affectedLines: count,
});
export type AuditedFile = z.infer<typeof auditedFileSchema>;

const directiveSchema = z.object({
  rewriteRequired: z.boolean(),
  gate: z.enum(["impact", "threshold"]).nullable(),
  threshold: z.number(),
  /** By priority, then lowest effectiveness. */
  filesToRewrite: z.array(
    z.object({ file: projectPath, priority: prioritySchema, effectiveness: z.number() }),
  ),
  advisoryFiles: z.array(projectPath),
});
export type Directive = z.infer<typeof directiveSchema>;

export const auditSchema = z.object({
  ...header("audit"),
  /** Firm findings and leads alike; `confidence` tells them apart. */
  findings: z.array(findingSchema),
  files: z.array(auditedFileSchema),
  /** Files that could not be judged. Any entry makes the audit incomplete. */
  problems: z.array(fileProblemSchema),
  effectiveness: z.number(),
  directive: directiveSchema,
});
export type Audit = z.infer<typeof auditSchema>;
