import type { ProjectOptions } from "../load-project.js";

export type ProveOptions = ProjectOptions;
export type ProveMethods = object;

export const proveMethods = (options: ProveOptions): ProveMethods => ({ ...(options.cwd ? {} : {}) });
