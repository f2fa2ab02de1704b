import type { ProjectOptions } from "../load-project.js";

export type AuditOptions = ProjectOptions;
export type AuditMethods = object;

export const auditMethods = (options: AuditOptions): AuditMethods => ({ ...(options.cwd ? {} : {}) });
