import type * as step from "./init.js";

export type { InitRequest } from "./init.js";

/** Its editors of YAML and JSON would slow the start of every other step. */
export const init: typeof step.init = async (...args) => (await import("./init.js")).init(...args);
