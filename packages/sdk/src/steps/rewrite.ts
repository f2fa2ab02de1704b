import type { ProjectOptions } from "../load-project.js";

export type RewriteOptions = ProjectOptions;
export type RewriteMethods = object;

export const rewriteMethods = (options: RewriteOptions): RewriteMethods => ({ ...(options.cwd ? {} : {}) });
