import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { missingFlag, needsFlag, runOptions, runRequest, type RunFlags } from "../run-flags.js";

interface CheckFlags extends RunFlags {
  prove?: boolean;
  review?: boolean;
  rewrite?: boolean;
  all?: boolean;
}

export const checkCommand: CommandDefinition<CheckFlags> = {
  usage: "check [paths...]",
  description: "run the tests, audit them, and give one status (the default)",
  formats: ["markdown", "sarif", "html"],
  takesCommand: true,
  options: () => [
    new Option("--prove", "also break the code, to see which tests notice"),
    new Option("--review", "also ask the configured models"),
    new Option("--rewrite", "go on to propose repairs"),
    new Option("--all", "show every finding in full"),
    ...runOptions(),
  ],
  async execute(invocation) {
    const { truegreen, flags, present, fail } = invocation;
    const missing = missingFlag(flags);
    if (missing) return fail(needsFlag(missing));
    const { prove, review, rewrite } = flags;
    return present(truegreen.check({ ...runRequest(invocation), prove, review, rewrite }), {
      pretty: async (check, terminal) =>
        (await import("../terminal/check-report.js")).checkReport(check, terminal, flags),
      exitCode: ({ status }) => exitCodeOf(status, flags.strict),
    });
  },
};
