import type { ChangeReader } from "@truegreen/core/diff";

/** Compares two versions of the source for `diff`. The compiler loads when it is first asked to. */
export const changeReader = (): ChangeReader => ({
  name: "source",
  apiVersion: 1,
  compare: async ({ root, files, changes }) => (await import("./compare.js")).compare(root, files, changes),
});
