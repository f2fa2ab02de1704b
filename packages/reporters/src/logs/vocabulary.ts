import { gateName, selectMode, type Audit, type Finding } from "@truegreen/core/audit";
import { unique } from "@truegreen/core/text";

/** The logs name a rule by its T code, where it has one. */
export const ruleCode = ({ rules }: Audit, { rule }: Pick<Finding, "rule">): string =>
  rules.find(({ name }) => name === rule)?.code ?? rule;

export function gateTriggered({ directive: { gate, threshold } }: Audit): string {
  if (!gate) return "None";
  const cause = gate === "impact" ? "a P0 finding" : `a P1 finding and effectiveness below ${threshold}%`;
  return `${gateName(gate)} (${cause})`;
}

/** With no models there is no choice of mode, and the rest is what `--models` would start from. */
export function modeSelection({ models, files, problems }: Audit) {
  const selection = models ?? selectMode(unique([...files, ...problems].map(({ file }) => file)).length);
  return {
    mode: models?.mode ?? "static",
    file_count: selection.fileCount,
    threshold: selection.threshold,
    threshold_source: selection.thresholdSource,
    safety_cap_triggered: selection.safetyCapTriggered,
  };
}
