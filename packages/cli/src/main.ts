import path from "node:path";
import { Command, CommanderError } from "commander";
import manifest from "../package.json";
import { commandFirst, mistypedCommand } from "./command-name.js";
import type { CommandDefinition, ExitCode, SharedFlags } from "./command.js";
import { commands } from "./commands/index.js";
import { sharedOptions } from "./options.js";

export async function main(given: string[]): Promise<number> {
  undoNpmStart();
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
    const typo = mistypedCommand(argv);
    if (typo)
      program.error(`error: there is no command or path "${typo.word}". Did you mean ${typo.nearest}?`);
    await program.parseAsync(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : unusable;
    process.stderr.write(`truegreen: ${error instanceof Error ? error.message : String(error)}\n`);
    return unusable;
  }
}

/** Our own `npm start` moves to our folder and puts our Jest and Vitest on PATH. Neither is the caller's. */
function undoNpmStart({ env } = process): void {
  if (!env.INIT_CWD || env.npm_lifecycle_event !== "start" || env.npm_package_name !== "truegreen") return;
  process.chdir(env.INIT_CWD);
  env.PATH &&= env.PATH.split(path.delimiter)
    .filter((folder) => !folder.endsWith(path.join("node_modules", ".bin")))
    .join(path.delimiter);
}
