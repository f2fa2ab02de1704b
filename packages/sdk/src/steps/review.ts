import type { ProjectOptions } from "../load-project.js";

export type ReviewOptions = ProjectOptions;
export type ReviewMethods = object;

export const reviewMethods = (options: ReviewOptions): ReviewMethods => ({ ...(options.cwd ? {} : {}) });
