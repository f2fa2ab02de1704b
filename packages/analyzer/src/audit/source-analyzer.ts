import { createHash } from "node:crypto";
import { BUILT_IN_RULES, type Analyzer, type RuleDescription } from "@truegreen/core/audit";
import manifest from "../../package.json";
import type { CustomRule } from "./custom-rule.js";

export interface SourceAnalyzerOptions {
  /** Rules of your own, run beside the trust rules. */
  rules?: readonly CustomRule[] | undefined;
}

const describe = ({ name, kind, priority, code, summary }: RuleDescription): RuleDescription => ({
  name,
  kind,
  priority,
  summary,
  ...(code && { code }),
});

/** The built-in analyzer. It loads the compiler only when it is first given a file. */
export function sourceAnalyzer({ rules: custom = [] }: SourceAnalyzerOptions = {}): Analyzer {
  const rules = [...BUILT_IN_RULES, ...custom.map((rule) => ({ ...rule, kind: "trust" as const }))].map(
    describe,
  );
  const taken = rules.find(({ name }, at) => rules.findIndex((other) => other.name === name) !== at);
  if (taken) throw new TypeError(`There is already a rule named "${taken.name}".`);
  const code = custom.map((rule) => [rule.reason, rule.traits, rule.version, rule.check.toString()]);
  const identity = JSON.stringify([manifest.version, process.env.ANALYZER_DIGEST, rules, code]);
  // The text of `check` does not show the settings that it has closed over. Only a version vouches for them.
  const isKnown = custom.every(({ version }) => version !== undefined);
  return {
    name: "source",
    apiVersion: 1,
    fingerprint: isKnown ? createHash("sha256").update(identity).digest("hex") : undefined,
    rules,
    async *analyze(request) {
      if (request.files.length === 0) return;
      const { analyzeFiles } = await import("./analyze-files.js");
      yield* analyzeFiles(request, custom);
    },
  };
}
