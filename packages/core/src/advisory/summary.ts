import { plural } from "../text/shown-text.js";
import type { Specification } from "./advisory.js";
import { mapPlan, planOf, type PlanContent } from "./plan.js";

const step =
  <Item>(verb: string, noun: string, name?: (item: Item) => string) =>
  (items: readonly Item[]): string[] => {
    const [first] = items;
    if (first === undefined) return [];
    const start = name
      ? `${items.length > 1 ? ", starting with" : ":"} ${name(first).replace(/\.$/, "")}`
      : "";
    return [`${verb} ${plural(items.length, noun)}${start}`];
  };

const behaviorOf = ({ behavior }: Specification) => behavior;

/** What to do first, in one paragraph. */
export function summarizeAdvisory(advisory: PlanContent): string {
  const plan = planOf(advisory);
  const steps = mapPlan(plan, {
    failures: step("fix", "failure", ({ location }) => location),
    regressions: step("write", "regression test", behaviorOf),
    blockers: step("resolve", "Blocking design concern"),
    repairs: step("repair", "Blocking finding", ({ file, line }) => `\`${file}:${line}\``),
    firstTests: step("give untested code", "new test", behaviorOf),
    characterizations: step("pin the current behavior of", "untested target", ({ target }) => target),
    furtherTests: step("write", "new test", behaviorOf),
    seams: step("weigh", "design concern"),
    polish: step("polish", "Advisory finding"),
  }).flat();
  const sentences = [
    ...(advisory.status.incomplete
      ? ["The evidence is incomplete: settle that, and ask for advice again."]
      : []),
    ...(plan.blockers.length > 0
      ? ["This is a referral back to design, and the new specifications may wait."]
      : []),
    ...steps.map((text, index) => `${index === 0 ? "First" : "Then"} ${text}.`),
  ];
  return sentences.join(" ") || "Nothing was found that needs doing.";
}
