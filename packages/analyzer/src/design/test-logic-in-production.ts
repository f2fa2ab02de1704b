import { stemOf } from "@truegreen/core/project";
import type { Rule } from "../rules/rule.js";
import { lineAt } from "../source/syntax.js";
import { importedModules, isInComment } from "./test-parts.js";

const ASKS =
  /\benv\.(NODE_ENV|MODE)\s*[!=]==?\s*["']test["']|\benv\.(JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT)\b|\btypeof (jest|vi)\b/g;

export const testLogicInProduction: Rule = function* (file) {
  for (const module of importedModules(file)) {
    // Its namesake test reports it, and not every test that imports it.
    const asks = stemOf(module.file) === stemOf(file.file) ? [...module.text.matchAll(ASKS)] : [];
    const source = asks.length > 0 ? file.tree.tryParse(module.file) : undefined;
    const ask = source && asks.find(({ index }) => !isInComment(source, index));
    if (!ask) continue;
    const line = lineAt(file.source, module.position);
    const place = `${module.file}:${lineAt(source, ask.index)}`;
    yield {
      at: { line, endLine: line },
      message: `\`${place}\` asks whether it is under test, with \`${ask[0]}\`.`,
      fix: "Make what it chooses a parameter or an option, and pass the test's choice from the test.",
      tests: [],
      details: { place },
    };
  }
};
