import type { Rewrite } from "@truegreen/sdk";
import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";

const isDryRun = ({ calls }: Rewrite) => calls.some(({ outcome }) => outcome === "dry-run");

export const rewriteCommand: CommandDefinition<{ apply?: boolean; dryRun?: boolean; export?: boolean }> = {
  usage: "rewrite [paths...]",
  description: "repair hollow tests, and prove that each repair catches a bug that the old test missed",
  prints: ["rewrite"],
  options: () => [
    new Option("--apply", "write the accepted rewrites to the test files"),
    new Option("--export", "export the production code that a test has a copy of, where it is private"),
    new Option("--dry-run", "show what would be sent, and call no model").conflicts("apply"),
  ],
  execute: ({ truegreen, request, flags, present }) =>
    present(truegreen.rewrite(request), (rewrite) =>
      isDryRun(rewrite) ? 0 : exitCodeOf(rewrite.status, flags.strict),
    ),
};
