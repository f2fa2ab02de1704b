import type { RuleEntry } from "./analyzer.js";
import { DESIGN_RULES } from "./design-rules.js";
import type { Finding } from "./finding.js";
import type { RuleTraits } from "./rule-traits.js";
import { TRUST_RULES } from "./trust-rules.js";

export type RuleName = keyof typeof TRUST_RULES | keyof typeof DESIGN_RULES;

export const BUILT_IN_RULES: readonly RuleEntry[] = [
  ...Object.entries(TRUST_RULES).map(([name, rule]): RuleEntry => ({ name, kind: "trust", ...rule })),
  ...Object.entries(DESIGN_RULES).map(([name, rule]): RuleEntry => ({
    name,
    kind: "design",
    priority: "P2",
    ...rule,
  })),
];
const TRAITS = new Map(BUILT_IN_RULES.map(({ name, traits }) => [name, traits]));

/** The finding of a host's own rule carries that rule's traits. */
export const traitsOf = ({ rule, traits }: Pick<Finding, "rule" | "traits">): RuleTraits =>
  traits ?? TRAITS.get(rule) ?? {};

/** The logs' word for how bad a finding is. */
export const severityOf = (finding: Finding): "critical" | "high" | "medium" | "low" =>
  traitsOf(finding).marker ?? ({ P0: "critical", P1: "high", P2: "medium" } as const)[finding.priority];
