/** The diagnostics channel on which the sandbox names each path that its thread is about to change. */
export const WRITE_CHANNEL = "truegreen:write";
