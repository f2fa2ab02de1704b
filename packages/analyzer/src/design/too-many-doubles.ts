import { groupBy } from "@truegreen/core/text";
import type { Double } from "../model/model.js";
import type { Rule } from "../rules/rule.js";
import { listed, replacesExport, runningTests } from "./test-parts.js";

const MOST = 3;
/** Silencing the console, holding the clock and stubbing an asset replace no collaborator. */
const INCIDENTAL =
  /^(console|Date|Math|performance|set(Timeout|Interval)|process\.(env|std))|\.(s?css|less|svg|png|jpg)$/;

/** Any other global that a test sets is most often a polyfill. */
const NETWORK = /\b(fetch|WebSocket|XMLHttpRequest)\b/;

/** Several members of one object, or of one module, are one collaborator. */
function collaboratorOf({ kind, target, module }: Double): string {
  if (module) return module.kind === "file" ? module.file : module.name.replace("/promises", "");
  return kind === "global"
    ? target.replace(/^(global(This)?|window)\./, "").replace(/\..*/, "")
    : target.replace(/\..*/, "");
}

const isCollaborator = (double: Double) =>
  !double.callsThrough &&
  !INCIDENTAL.test(double.target) &&
  (double.kind === "global"
    ? NETWORK.test(double.target)
    : double.kind !== "function" && replacesExport(double));

export const tooManyDoubles: Rule = function* (file) {
  // Doubles of a set-up file are not this file's choice.
  const counted = new Set(
    file.doubles.filter((double) => double.site.getSourceFile() === file.source && isCollaborator(double)),
  );
  const crowded = (counted.size > MOST ? runningTests(file) : []).flatMap((test) => {
    const doubles = [...test.doubles].filter((double) => counted.has(double));
    const collaborators = [...groupBy(doubles, collaboratorOf)].map(([name, [first]]) => ({ name, first }));
    const tipping = collaborators[MOST];
    return tipping ? [{ test, collaborators, at: tipping.first.site }] : [];
  });
  for (const [at, group] of groupBy(crowded, (entry) => entry.at)) {
    const names = group[0].collaborators.map(({ name }) => name);
    yield {
      at,
      message: `${names.length} collaborators are replaced: ${listed(names.slice(0, 6))}${names.length > 6 ? " and more" : ""}.`,
      fix: "Use the real ones wherever they do no I/O.",
      tests: group.map(({ test }) => test),
    };
  }
};
