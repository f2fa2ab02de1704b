import path from "node:path";
import type { AnalysisName, Shard } from "@truegreen/sdk";
import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { parseCount, shardOption } from "../options.js";

interface AuditFlags {
  smells?: boolean;
  leads?: boolean;
  all?: boolean;
  baseline?: string | false;
  updateBaseline?: boolean;
  logDir?: string;
  analysis?: AnalysisName;
  models?: boolean;
  threshold?: number;
  dryRun?: boolean;
  shard?: Shard;
}

const ANALYSES: readonly AnalysisName[] = ["verify-count", "skip-detect", "data-flow", "integration-mocks"];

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
    new Option("--log-dir <dir>", "write the YAML logs and the per-file analyses there"),
    new Option("--analysis <name>", "give one per-file analysis in place of the audit")
      .choices(ANALYSES)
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
  execute({ truegreen, paths, flags, operation, present, locate }) {
    const { since, shard, timeout, smells, updateBaseline, analysis, models, threshold, dryRun } = flags;
    if (analysis) {
      return present(truegreen.analyze({ analysis, paths, since, timeout, ...operation }), {
        pretty: async (report, terminal) =>
          (await import("../terminal/analysis-report.js")).analysisReport(report, terminal),
        exitCode: ({ problems }) => (problems.length > 0 ? 2 : 0),
      });
    }
    const baseline = flags.baseline && locate(flags.baseline);
    const logDir = flags.logDir && path.resolve(flags.logDir);
    const request = {
      paths,
      since,
      shard,
      timeout,
      smells,
      baseline,
      updateBaseline,
      logDir,
      models,
      threshold,
      dryRun,
      ...operation,
    };
    return present(truegreen.audit(request), {
      pretty: async (audit, terminal) =>
        (await import("../terminal/audit-report.js")).auditReport(audit, terminal, flags),
      exitCode: ({ status }) => exitCodeOf(status, flags.strict),
    });
  },
};
