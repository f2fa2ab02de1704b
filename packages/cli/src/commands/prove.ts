import path from "node:path";
import { proofStatus } from "@truegreen/core/proof";
import type { ProveRequest } from "@truegreen/sdk";
import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { budgetOption, minScoreOption, shardOption } from "../options.js";

export const proveCommand: CommandDefinition<ProveRequest> = {
  usage: "prove [paths...]",
  description: "break the code in a copy, and see which tests stay green",
  prints: ["proof"],
  takesCommand: true,
  options: () => [
    new Option("--mutants", "also settle every expression mutant"),
    new Option("--mutation-report <file>", "write the mutants as mutation-testing-report-schema"),
    minScoreOption(),
    new Option("--explain <file:line>", "show one test's witness as a diff, and replay it"),
    new Option("--regression", "with --since: run the new tests against the old production code"),
    budgetOption(),
    new Option("--all", "list everything, not only the first few of each kind"),
    shardOption(),
  ],
  execute({ truegreen, request, command, flags, present }) {
    const mutationReport = request.mutationReport && path.resolve(request.mutationReport);
    const proof = truegreen.prove({ ...request, mutationReport, command });
    return present(proof, (document) => exitCodeOf(proofStatus(document), flags.strict));
  },
};
