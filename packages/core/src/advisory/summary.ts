import { plural } from "../text/shown-text.js";
import type { Advisory } from "./advisory.js";

type Content = Omit<Advisory, "summary" | "lens" | "schemaVersion" | "kind" | "target" | "notApplicable">;

/** What to do first, in one paragraph: regressions, design, severe rewrites, new tests, polish. */
export function summarizeAdvisory(advisory: Content): string {
  const { failures, audit, specifications, characterizations, tradeOffs, status } = advisory;
  const isBlocking = advisory.quality === "BLOCKING";
  const regressions = specifications.filter(({ scope }) => scope === "regression");
  const others = specifications.filter(({ scope }) => scope !== "regression");
  const severe = audit.filter(({ severity }) => severity === "Blocking");
  const polish = audit.filter(({ severity }) => severity === "Advisory");
  const place = ({ file, line }: { file: string; line: number }) => `\`${file}:${line}\``;
  const step = <Item>(verb: string, items: Item[], noun: string, name?: (item: Item) => string) => {
    const [first] = items;
    if (first === undefined) return [];
    const start = name
      ? `${items.length > 1 ? ", starting with" : ":"} ${name(first).replace(/\.$/, "")}`
      : "";
    return [`${verb} ${plural(items.length, noun)}${start}`];
  };
  const steps = [
    ...step("fix", failures, "failure", ({ location }) => location),
    ...step("write", regressions, "regression test", ({ behavior }) => behavior),
    ...(isBlocking ? step("resolve", tradeOffs, "design concern") : []),
    ...step("repair", severe, "Blocking finding", place),
    ...step("write", others, "new test", ({ behavior }) => behavior),
    ...step("pin the current behavior of", characterizations, "untested target"),
    ...(isBlocking ? [] : step("weigh", tradeOffs, "design concern")),
    ...step("polish", polish, "Advisory finding"),
  ];
  const sentences = [
    ...(status.incomplete ? ["The evidence is incomplete: settle that, and ask for advice again."] : []),
    ...(isBlocking ? ["This is a referral back to design, and the new specifications may wait."] : []),
    ...steps.map((text, index) => `${index === 0 ? "First" : "Then"} ${text}.`),
  ];
  return sentences.join(" ") || "Nothing was found that needs doing.";
}
