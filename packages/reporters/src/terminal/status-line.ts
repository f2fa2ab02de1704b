import type { Status } from "@truegreen/core/contract";
import type { Terminal } from "./terminal.js";

/** The one line that closes a report. */
export function statusLine(status: Status, facts: readonly (string | false)[], { colors }: Terminal): string {
  const headline = {
    PASS: colors.green("✓ PASS"),
    PASS_WITH_WARNINGS: colors.yellow("! PASS_WITH_WARNINGS"),
    FAIL: colors.red("✗ FAIL"),
    BLOCKED: colors.red("? BLOCKED"),
  }[status];
  return [colors.bold(headline), ...facts.filter(Boolean)].join(colors.dim(" · "));
}
