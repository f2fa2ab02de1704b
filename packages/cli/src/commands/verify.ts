import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";

export const verifyCommand: CommandDefinition<{ publicKey?: string; full?: boolean }> = {
  usage: "verify [receipt]",
  description: "is this receipt valid, and about the tree as it is now? (default: the latest)",
  prints: ["verification"],
  unusedFlags: ["since", "timeout"],
  options: () => [
    new Option("--public-key <file>", "accept only a receipt signed by this Ed25519 key"),
    new Option("--full", "accept only a receipt of the whole suite"),
  ],
  execute({ truegreen, request: { paths, publicKey, full, signal }, flags, locate, present }) {
    const verification = truegreen.verify({ receipt: paths[0], publicKey: locate(publicKey), full, signal });
    return present(verification, ({ valid, status }) => (valid ? exitCodeOf(status, flags.strict) : 1));
  },
};
