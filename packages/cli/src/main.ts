import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { CommandDefinition, ExitCode, SharedFlags } from "./command.js";
import { commands } from "./commands/index.js";
import { sharedOptions } from "./options.js";

export async function main(argv: string[]): Promise<number> {
  const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const passthrough = argv.slice(split + 1);
  let exitCode: ExitCode = 0;
  // An agent takes a hook's exit 2 as an order to keep working, which a typo must not give.
  const unusable = argv[0] === "hook" ? 1 : 2;

  const program = new Command("truegreen")
    .description("Can this green test run be trusted?")
    .version(manifest.version)
    .showHelpAfterError("Run it with --help to see what it takes.")
    .exitOverride();
  for (const definition of commands as readonly CommandDefinition<object>[]) {
    const isDefault = definition.usage.startsWith("check ");
    const command = program.command(definition.usage, { isDefault }).description(definition.description);
    for (const option of [...(definition.options?.() ?? []), ...sharedOptions(definition.formats)]) {
      command.addOption(option);
    }
    command.action(async () => {
      const { invoke } = await import("./invoke.js");
      exitCode = await invoke(definition, command.args, passthrough, command.opts<SharedFlags>());
    });
  }

  try {
    await program.parseAsync(argv.slice(0, split), { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : unusable;
    process.stderr.write(`truegreen: ${error instanceof Error ? error.message : String(error)}\n`);
    return unusable;
  }
}
