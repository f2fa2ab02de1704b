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
  const design = new Set(rules.filter(({ kind }) => kind === "design").map(({ name }) => name));
  return findings.flatMap((finding) => {
    const unconfigured = !design.has(finding.rule) ? finding.priority : smells ? "P2" : "off";
    const priority = settingOf(settings, finding.rule) ?? unconfigured;
    return priority === "off" ? [] : [{ ...finding, priority }];
  });
}

const settingOf = (settings: RuleSettings, rule: string) =>
  Object.hasOwn(settings, rule) ? settings[rule] : undefined;
