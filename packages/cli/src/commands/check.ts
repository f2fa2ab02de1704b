import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { missingFlag, needsFlag, runOptions, runRequest, type RunFlags } from "../run-flags.js";

interface CheckFlags extends RunFlags {
  all?: boolean;
}

export const checkCommand: CommandDefinition<CheckFlags> = {
  usage: "check [paths...]",
  description: "run the tests, audit them, and give one status (the default)",
  formats: ["markdown", "sarif", "html"],
  options: () => [new Option("--all", "show every finding in full"), ...runOptions()],
  async execute(invocation) {
    const { truegreen, flags, present, fail } = invocation;
    const missing = missingFlag(flags);
    if (missing) return fail(needsFlag(missing));
    return present(truegreen.check(runRequest(invocation)), {
      pretty: async (check, terminal) =>
        (await import("../terminal/check-report.js")).checkReport(check, terminal, flags),
      exitCode: ({ status }) => exitCodeOf(status, flags.strict),
    });
  },
};
