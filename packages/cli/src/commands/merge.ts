import { proofStatus } from "@truegreen/core/proof";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { signKeyOption } from "../run-flags.js";

export const mergeCommand: CommandDefinition<{ signKey?: string }> = {
  usage: "merge <documents...>",
  description: "join the JSON shards of a run, an audit or a proof",
  prints: ["receipt", "audit", "proof"],
  unusedFlags: ["since", "timeout"],
  options: () => [signKeyOption()],
  execute({ truegreen, request: { paths, signKey, signal, onEvent }, flags, locate, present }) {
    const merged = truegreen.merge({ documents: paths, signKey: locate(signKey), signal, onEvent });
    return present(merged, (one) =>
      exitCodeOf(one.kind === "proof" ? proofStatus(one) : one.status, flags.strict),
    );
  },
};
