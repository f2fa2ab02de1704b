import { Command, CommanderError } from "commander";
import manifest from "../package.json";
import type { CommandDefinition, ExitCode, SharedFlags } from "./command.js";
import { commands } from "./commands/index.js";
import { sharedOptions } from "./options.js";

export async function main(given: string[]): Promise<number> {
  const argv = commandFirst(given);
  const afterDashes = argv.includes("--") ? argv.slice(argv.indexOf("--") + 1) : [];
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
    const shared = sharedOptions(definition.prints);
    const unused = shared.filter((option) =>
      definition.unusedFlags?.some((name) => name === option.attributeName()),
    );
    for (const option of [...(definition.options?.() ?? []), ...shared]) {
      command.addOption(option.hideHelp(unused.includes(option)));
    }
    command.action(async () => {
      // In a script, that is a variable which was never set.
      const empty = command.options.find((option) =>
        [command.getOptionValue(option.attributeName())].flat().includes(""),
      );
      if (empty) command.error(`error: option '${empty.flags}' is empty`);
      for (const option of unused) {
        if (command.getOptionValueSource(option.attributeName()) !== "cli") continue;
        process.stderr.write(`--${option.name()} has no effect on ${command.name()}.\n`);
      }
      const passthrough = definition.takesCommand ? afterDashes : [];
      const paths = command.args.slice(0, command.args.length - passthrough.length);
      const { invoke } = await import("./invoke.js");
      exitCode = await invoke(definition, paths, passthrough, command.opts<SharedFlags>());
    });
  }

  try {
    await program.parseAsync(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : unusable;
    process.stderr.write(`truegreen: ${error instanceof Error ? error.message : String(error)}\n`);
    return unusable;
  }
}

/** Shared flags may stand before the command's name, which commander would then take for a path to check. */
function commandFirst(argv: string[]): string[] {
  const shared = sharedOptions();
  const width = (word = "") => {
    const option = shared.find(({ long }) => long === word.split("=")[0]);
    return !option ? 0 : option.required && !word.includes("=") ? 2 : 1;
  };
  let at = 0;
  while (width(argv[at]) > 0) at += width(argv[at]);
  const isCommand = commands.some(({ usage }) => usage.split(" ")[0] === argv[at]);
  return isCommand ? [...argv.slice(at, at + 1), ...argv.toSpliced(at, 1)] : argv;
}
