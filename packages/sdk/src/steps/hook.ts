import type { ProjectOptions } from "../load-project.js";

export type HookOptions = ProjectOptions;
export type HookMethods = object;

export const hookMethods = (options: HookOptions): HookMethods => ({ ...(options.cwd ? {} : {}) });
