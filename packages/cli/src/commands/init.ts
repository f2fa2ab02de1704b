import { AGENTS, type Agent } from "@truegreen/core/setup";
import { createTerminal, setupOutcome, setupPlan } from "@truegreen/reporters";
import type { Setup } from "@truegreen/sdk";
import { Option } from "commander";
import type { CommandDefinition } from "../command.js";

interface InitFlags {
  ci?: boolean;
  hook?: Agent[];
  run: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export const initCommand: CommandDefinition<InitFlags> = {
  usage: "init",
  description: "try the tests once, and write the configuration and a baseline of old findings",
  prints: ["setup"],
  unusedFlags: ["since", "strict"],
  options: () => [
    new Option("--ci", "also write a job for GitHub Actions"),
    new Option("--hook <agent...>", "also write these coding agents' hooks").choices(AGENTS),
    new Option("--no-run", "run neither the tests nor the type-check script"),
    new Option("--dry-run", "show what would be written, and write nothing"),
    new Option("-y, --yes", "write without asking, as is done where there is no terminal"),
  ],
  async execute({ truegreen, request, flags, present }) {
    const { ci, hook: hooks, run, dryRun, yes, timeout, signal, onEvent } = request;
    const { stdin, stdout } = process;
    const canAsk = !yes && stdin.isTTY && stdout.isTTY && flags.format === "pretty" && !flags.output;
    const terminal = createTerminal(stdout, ".");
    let wasAsked = false as boolean;
    const confirm = (plan: Setup) => {
      wasAsked = true;
      onEvent({ type: "notice", message: "" });
      stdout.write(`${setupPlan(plan, terminal)}\n\n`);
      return isAgreed("Write these files? [Y/n] ", signal);
    };
    const outcome = truegreen.init({
      ...{ ci, hooks, run, dryRun, timeout, signal, onEvent },
      confirm: canAsk ? confirm : undefined,
    });
    const result = await outcome;
    if (!wasAsked || result.isErr()) return present(outcome, () => 0);
    stdout.write(`${setupOutcome(result.value, terminal)}\n`);
    return 0;
  },
};

/** Ctrl-C and the end of input are a no. */
async function isAgreed(question: string, signal: AbortSignal): Promise<boolean> {
  const { createInterface } = await import("node:readline");
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt: question, signal });
  lines.prompt();
  for await (const line of lines) {
    lines.close();
    return /^(y(es)?)?$/i.test(line.trim());
  }
  return false;
}
