import type { Receipt } from "@truegreen/sdk";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { asEnvelope, missingFlag, needsFlag, signKeyOption } from "../run-flags.js";

export const mergeCommand: CommandDefinition<{ signKey?: string }> = {
  usage: "merge <documents...>",
  description: "join the JSON shards of a run, an audit or a proof",
  formats: ["markdown", "text", "html", "sarif", "ctrf", "junit", "dsse"],
  unusedFlags: ["since", "timeout"],
  options: () => [signKeyOption()],
  async execute(invocation) {
    const { truegreen, paths, flags, locate, operation, present, fail } = invocation;
    const missing = missingFlag(flags);
    if (missing) return fail(needsFlag(missing));
    const { proofStatus } = await import("@truegreen/core");
    return present(truegreen.merge({ documents: paths, signKey: locate(flags.signKey), ...operation }), {
      async pretty(merged, terminal) {
        if (merged.kind === "audit")
          return (await import("../terminal/audit-report.js")).auditReport(merged, terminal);
        if (merged.kind === "proof")
          return (await import("../terminal/prove-report.js")).proveReport(merged, terminal);
        return (await import("../terminal/receipt-report.js")).receiptReport(merged, terminal);
      },
      // With a key, `merge` takes nothing but receipts.
      formats: { dsse: (merged) => asEnvelope(invocation)(merged as Receipt) },
      exitCode: (merged) =>
        exitCodeOf(merged.kind === "proof" ? proofStatus(merged) : merged.status, flags.strict),
    });
  },
};
