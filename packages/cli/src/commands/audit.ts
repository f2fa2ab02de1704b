import type { Audit, Shard } from "@truegreen/sdk";
import { Option } from "commander";
import type { CommandDefinition, ExitCode } from "../command.js";
import { shardOption } from "../options.js";

interface AuditFlags {
  smells?: boolean;
  leads?: boolean;
  all?: boolean;
  baseline?: string | false;
  updateBaseline?: boolean;
  shard?: Shard;
}

export function auditExitCode({ status }: Pick<Audit, "status">, isStrict = false): ExitCode {
  if (status === "BLOCKED") return 2;
  return status === "FAIL" || (status === "PASS_WITH_WARNINGS" && isStrict) ? 1 : 0;
}

export const auditCommand: CommandDefinition<AuditFlags> = {
  usage: "audit [paths...]",
  description: "find the tests that cannot prove what they claim, without running anything",
  formats: ["markdown", "sarif", "html"],
  options: () => [
    new Option("--smells", "report design smells too"),
    new Option("--leads", "show the suspicions that are not firm enough to count"),
    new Option("--all", "show every finding in full"),
    new Option("--baseline <file>", "the accepted findings (default: truegreen.baseline.json)"),
    new Option("--no-baseline", "count the accepted findings too"),
    new Option("--update-baseline", "accept the present findings").conflicts("shard"),
    shardOption(),
  ],
  execute({ truegreen, paths, flags, operation, present }) {
    const { since, shard, timeout, smells, baseline, updateBaseline } = flags;
    const request = { paths, since, shard, timeout, smells, baseline, updateBaseline, ...operation };
    return present(truegreen.audit(request), {
      pretty: async (audit, terminal) =>
        (await import("../terminal/audit-report.js")).auditReport(audit, terminal, flags),
      exitCode: (audit) => auditExitCode(audit, flags.strict),
    });
  },
};
