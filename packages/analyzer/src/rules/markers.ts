import type { Marker, TestFile } from "../model/model.js";
import { spanOf } from "../source/syntax.js";
import type { Report, Rule } from "./rule.js";

function markerRule(mode: Marker["mode"], severity: string, state: string, fix: string): Rule {
  return function* ({ markers }: TestFile): Iterable<Report> {
    for (const { node, name, spelling, conditional, tests } of markers.filter(
      (marker) => marker.mode === mode,
    )) {
      const { line } = spanOf(node);
      yield {
        at: { line, endLine: line },
        tests,
        message: `${name ? `"${name}"` : "This suite"} is ${state}${conditional ? " under a condition" : ""} (\`${spelling}\`).`,
        fix,
        confidence: conditional ? "low" : "high",
        details: { marker: spelling, name, severity },
      };
    }
  };
}

export const skippedTest = markerRule(
  "skip",
  "medium",
  "skipped",
  "Switch it on, and repair the code or the test until it passes.",
);
export const focusedTest = markerRule(
  "only",
  "high",
  "focused",
  "Remove the focus, so that the other tests run.",
);
export const todoTest = markerRule(
  "todo",
  "low",
  "still to do",
  "Write the test, or track the plan elsewhere.",
);
