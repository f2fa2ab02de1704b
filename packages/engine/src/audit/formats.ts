import type { Audit } from "@truegreen/core";
import type { Formats } from "../formats/formats.js";
import { testAuditLog } from "./logs/test-audit.js";
import { toYaml } from "./logs/write-logs.js";
import { auditMarkdown } from "./markdown.js";
import { auditSarif } from "./sarif.js";

export const auditFormats: Formats<Audit> = {
  markdown: auditMarkdown,
  sarif: auditSarif,
  yaml: (audit) => toYaml(testAuditLog(audit, new Date())),
};
