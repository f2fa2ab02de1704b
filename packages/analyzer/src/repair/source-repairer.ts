import type { Repairer } from "@truegreen/core/rewrite";

/** The built-in mechanical repairs. The compiler loads with the first finding that may have one. */
export function sourceRepairer(): Repairer {
  // Focus goes first: until it is gone, the other tests of the file do not run.
  const rules = ["focused-test", "missing-await", "swallowed-failure", "no-subject"];
  return {
    name: "source",
    apiVersion: 1,
    rules,
    async repairs(request) {
      if (!request.findings.some(({ rule }) => rules.includes(rule))) return [];
      return (await import("./propose-repairs.js")).proposeRepairs(request);
    },
  };
}
