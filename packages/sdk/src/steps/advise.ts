import type { ProjectOptions } from "../load-project.js";

export type AdviseOptions = ProjectOptions;
export type AdviseMethods = object;

export const adviseMethods = (options: AdviseOptions): AdviseMethods => ({ ...(options.cwd ? {} : {}) });
