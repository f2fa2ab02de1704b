import type { RuleDescription } from "./analyzer.js";
import type { Finding, Priority } from "./finding.js";

/** The `rules` key of the configuration. */
export type RuleSettings = Readonly<Record<string, Priority | "off">>;

/**
 * The rules in force. A design rule is among them when all are asked for or the settings name it,
 * and is advisory unless the settings say otherwise.
 */
export function rulesInForce(
  rules: readonly RuleDescription[],
  settings: RuleSettings,
  smells: boolean,
): RuleDescription[] {
  return rules.flatMap(({ name, kind, priority: own, code, summary }) => {
    const unconfigured = kind === "trust" ? own : smells ? "P2" : "off";
    const priority = settingOf(settings, name) ?? unconfigured;
    return priority === "off" ? [] : [{ name, kind, priority, ...(code && { code }), summary }];
  });
}

/** Drops the findings of rules that are not in force, and gives the others their configured priority. */
export function prioritise(
  findings: readonly Finding[],
  rules: readonly RuleDescription[],
  settings: RuleSettings,
  smells: boolean,
): Finding[] {
  const described = new Map(rules.map((rule) => [rule.name, rule]));
  return findings.flatMap((finding) => {
    const rule = described.get(finding.rule);
    const unconfigured = rule?.kind !== "design" ? finding.priority : smells ? "P2" : "off";
    const setting = settingOf(settings, finding.rule) ?? unconfigured;
    if (setting === "off") return [];
    // A rule's lesser findings, such as one dead line in a sound test, are never raised. P2 sorts last.
    const isLesser = rule !== undefined && finding.priority > rule.priority;
    return [{ ...finding, priority: isLesser && finding.priority > setting ? finding.priority : setting }];
  });
}

const settingOf = (settings: RuleSettings, rule: string) =>
  Object.hasOwn(settings, rule) ? settings[rule] : undefined;
