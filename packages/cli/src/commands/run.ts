import type { Shard } from "@truegreen/sdk";
import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { shardOption } from "../options.js";
import { asEnvelope, missingFlag, needsFlag, runOptions, runRequest, type RunFlags } from "../run-flags.js";

export const runCommand: CommandDefinition<RunFlags & { shard?: Shard; flash?: string }> = {
  usage: "run [paths...]",
  description: "run the project's tests and issue a receipt; `-- <command>` replaces its test script",
  formats: ["markdown", "text", "html", "ctrf", "junit", "dsse"],
  takesCommand: true,
  options: () => [
    ...runOptions(),
    new Option("--flash <task file>", "run only one task's own evidence"),
    shardOption(),
  ],
  async execute(invocation) {
    const { truegreen, flags, locate, present, fail } = invocation;
    const missing = missingFlag(flags);
    if (missing) return fail(needsFlag(missing));
    return present(
      truegreen.run({ ...runRequest(invocation), shard: flags.shard, flash: locate(flags.flash) }),
      {
        pretty: async (receipt, terminal) =>
          (await import("../terminal/receipt-report.js")).receiptReport(receipt, terminal),
        formats: { dsse: asEnvelope(invocation) },
        exitCode: ({ status }) => exitCodeOf(status, flags.strict),
      },
    );
  },
};
