import path from "node:path";
import { ANALYSIS_NAMES } from "@truegreen/core/audit";
import type { AnalysisName, AuditRequest } from "@truegreen/sdk";
import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { parseCount, shardOption } from "../options.js";

export const auditCommand: CommandDefinition<AuditRequest & { analysis?: AnalysisName }> = {
  usage: "audit [paths...]",
  description: "find the tests that cannot prove what they claim, without running anything",
  prints: ["audit", "analysis"],
  options: () => [
    new Option("--smells", "report design smells too"),
    new Option("--leads", "show the suspicions that are not firm enough to count"),
    new Option("--all", "show every finding in full"),
    new Option("--baseline <file>", "the accepted findings (default: truegreen.baseline.json)"),
    new Option("--no-baseline", "count the accepted findings too"),
    new Option("--update-baseline", "accept the present findings").conflicts("shard"),
    new Option("--log-dir <dir>", "write the YAML logs and the per-file analyses there"),
    new Option("--analysis <name>", "give one per-file analysis in place of the audit")
      .choices(ANALYSIS_NAMES)
      .conflicts([
        "smells",
        "leads",
        "baseline",
        "updateBaseline",
        "logDir",
        "models",
        "threshold",
        "dryRun",
        "shard",
      ]),
    new Option("--models", "add the judgement of the configured models"),
    new Option("--threshold <files>", "with --models: the most files for Deep mode (default: 5)").argParser(
      parseCount,
    ),
    new Option("--dry-run", "with --models: show what would be sent, and send nothing"),
    shardOption(),
  ],
  execute({ truegreen, request: { analysis, ...request }, flags, present, locate }) {
    const { paths, since, timeout, signal, onEvent } = request;
    if (analysis) {
      const report = truegreen.analyze({ analysis, paths, since, timeout, signal, onEvent });
      return present(report, ({ problems }) => (problems.length > 0 ? 2 : 0));
    }
    const baseline = request.baseline && locate(request.baseline);
    const audit = truegreen.audit({
      ...request,
      baseline,
      logDir: request.logDir && path.resolve(request.logDir),
    });
    return present(audit, ({ status }) => exitCodeOf(status, flags.strict));
  },
};
