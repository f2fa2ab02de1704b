import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";

export const verifyCommand: CommandDefinition<{ publicKey?: string; full?: boolean }> = {
  usage: "verify [receipt]",
  description: "is this receipt valid, and about the tree as it is now? (default: the latest)",
  unusedFlags: ["since", "timeout"],
  options: () => [
    new Option("--public-key <file>", "accept only a receipt signed by this Ed25519 key"),
    new Option("--full", "accept only a receipt of the whole suite"),
  ],
  execute: ({ truegreen, paths: [receipt], flags, locate, operation, present }) =>
    present(
      truegreen.verify({ receipt, publicKey: locate(flags.publicKey), full: flags.full, ...operation }),
      {
        pretty: async (verification, terminal) =>
          (await import("../terminal/verification-report.js")).verificationReport(verification, terminal),
        exitCode: ({ valid, status }) => (valid ? exitCodeOf(status, flags.strict) : 1),
      },
    ),
};
