import type { Quorum } from "@truegreen/sdk";
import { Option } from "commander";
import type { CommandDefinition, ExitCode } from "../command.js";

function reviewExitCode({ consensus, basis }: Quorum, isStrict = false): ExitCode {
  if (consensus === "PASS" || basis === "dry-run") return 0;
  if (consensus === "REVIEW-NEEDED") return isStrict ? 1 : 0;
  return consensus === "BLOCK" ? 1 : 2;
}

export const reviewCommand: CommandDefinition<{ dryRun?: boolean }> = {
  usage: "review [paths...]",
  description: "ask independent models whether a green run can be trusted",
  prints: ["quorum"],
  options: () => [new Option("--dry-run", "show what would be sent, and call no model")],
  execute: ({ truegreen, request, flags, present }) =>
    present(truegreen.review(request), (quorum) => reviewExitCode(quorum, flags.strict)),
};
