import type { DiffRequest } from "@truegreen/sdk";
import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { acceptOption, budgetOption } from "../options.js";

export const diffCommand: CommandDefinition<DiffRequest> = {
  usage: "diff [command...]",
  description: "replay the old tests on the new code: did this change earn its green?",
  prints: ["diff"],
  takesCommand: true,
  options: () => [
    acceptOption(),
    budgetOption(),
    new Option("--no-break-code", "leave out the findings that take broken code"),
    new Option("--no-precheck", "skip the project's type-check script, on record"),
    new Option("--all", "show every finding in full"),
  ],
  async execute({ truegreen, request: { paths, ...request }, command, flags, present, fail }) {
    if (paths.length > 0) {
      const hint = "It judges the whole change. Name its base with --since.";
      return fail({
        code: "bad-option",
        message: `diff takes no path, and was given ${paths.join(" ")}.`,
        hint,
      });
    }
    return present(truegreen.diff({ ...request, command }), ({ status }) => exitCodeOf(status, flags.strict));
  },
};
