import type { Finding } from "@truegreen/core";

type Severity = "critical" | "high" | "medium" | "low";

const OF_MARKER = new Map<string, Severity>([
  ["focused-test", "high"],
  ["skipped-test", "medium"],
  ["todo-test", "low"],
]);
const OF_PRIORITY = { P0: "critical", P1: "high", P2: "medium" } as const;

/** The logs' word for how bad a finding is. A focused test outranks a skipped one, as it silences all the rest. */
export const severityOf = ({ rule, priority }: Finding): Severity =>
  OF_MARKER.get(rule) ?? OF_PRIORITY[priority];
