import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { acceptOption, budgetOption, minScoreOption } from "../options.js";
import { runOptions, runRequest, type RunFlags } from "../run-flags.js";

export const checkCommand: CommandDefinition<RunFlags> = {
  usage: "check [paths...]",
  description: "run the tests, audit them, and give one status (the default)",
  prints: ["check"],
  takesCommand: true,
  options: () => [
    new Option("--prove", "also break the code, to see which tests notice"),
    new Option("--mutants", "prove, and also settle every expression mutant"),
    minScoreOption(),
    budgetOption(),
    acceptOption(),
    new Option("--review", "also ask the configured models"),
    new Option("--rewrite", "go on to propose repairs"),
    new Option("--all", "show every finding in full"),
    ...runOptions(),
  ],
  execute: (invocation) =>
    invocation.present(invocation.truegreen.check(runRequest(invocation)), ({ status }) =>
      exitCodeOf(status, invocation.flags.strict),
    ),
};
