import { fileURLToPath } from "node:url";

/** The module that instrumented code loads in a process that runs no tests, such as one that a test started. */
export const subprocessSwitchboard = (): string =>
  fileURLToPath(new URL("../dist/subprocess-switchboard.cjs", import.meta.url));
