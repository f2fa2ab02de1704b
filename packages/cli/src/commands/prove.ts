import path from "node:path";

import type { Shard } from "@truegreen/sdk";
import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { parseSeconds, shardOption } from "../options.js";

interface ProveFlags {
  mutants?: boolean;
  mutationReport?: string;
  explain?: string;
  regression?: boolean;
  budget?: number;
  all?: boolean;
  shard?: Shard;
}

export const proveCommand: CommandDefinition<ProveFlags> = {
  usage: "prove [paths...]",
  description: "break the code in a copy, and see which tests stay green",
  formats: ["markdown", "html"],
  takesCommand: true,
  options: () => [
    new Option("--mutants", "also settle every expression mutant"),
    new Option("--mutation-report <file>", "write the mutants as mutation-testing-report-schema"),
    new Option("--explain <file:line>", "show one test's witness as a diff, and replay it"),
    new Option("--regression", "with --since: run the new tests against the old production code"),
    new Option("--budget <seconds>", "stop in time, and say what is left").argParser(parseSeconds),
    new Option("--all", "list everything, not only the first few of each kind"),
    shardOption(),
  ],
  async execute({ truegreen, paths, passthrough, flags, operation, present }) {
    const { proofStatus } = await import("@truegreen/core");
    const { mutants, explain, regression, since, budget, timeout, shard } = flags;
    const mutationReport = flags.mutationReport && path.resolve(flags.mutationReport);
    const command = passthrough.length > 0 ? passthrough : undefined;
    const request = {
      paths,
      mutants,
      mutationReport,
      explain,
      regression,
      since,
      budget,
      timeout,
      shard,
      command,
    };
    return present(truegreen.prove({ ...request, ...operation }), {
      pretty: async (proof, terminal) =>
        (await import("../terminal/prove-report.js")).proveReport(proof, terminal, flags),
      exitCode: (proof) => exitCodeOf(proofStatus(proof), flags.strict),
    });
  },
};
