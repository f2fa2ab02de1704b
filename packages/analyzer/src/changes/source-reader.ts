import type { SourceReader } from "@truegreen/core/run";

/** Reads imports for the run step. The compiler loads when it is first opened. */
export const sourceReader = (): SourceReader => ({
  name: "source",
  apiVersion: 1,
  open: async ({ root, files }) => (await import("./open-reader.js")).openReader(root, files),
});
