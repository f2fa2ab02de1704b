import type { ProjectOptions } from "../load-project.js";

export type RunOptions = ProjectOptions;
export type RunMethods = object;

export const runMethods = (options: RunOptions): RunMethods => ({ ...(options.cwd ? {} : {}) });
