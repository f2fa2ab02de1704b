import type { Shard } from "@truegreen/sdk";
import { Option } from "commander";
import { exitCodeOf, type CommandDefinition } from "../command.js";
import { shardOption } from "../options.js";
import { runOptions, runRequest, type RunFlags } from "../run-flags.js";

export const runCommand: CommandDefinition<RunFlags & { shard?: Shard; flash?: string }> = {
  usage: "run [paths...]",
  description: "run the project's tests and issue a receipt; `-- <command>` replaces its test script",
  prints: ["receipt"],
  takesCommand: true,
  options: () => [
    ...runOptions(),
    new Option("--flash <task file>", "run only one task's own evidence"),
    shardOption(),
  ],
  execute(invocation) {
    const { truegreen, request, flags, locate, present } = invocation;
    const receipt = truegreen.run({ ...runRequest(invocation), flash: locate(request.flash) });
    return present(receipt, ({ status }) => exitCodeOf(status, flags.strict));
  },
};
