import type { CommandDefinition } from "../command.js";

export const runCommand: CommandDefinition<object> = {
  usage: "run [paths...]",
  description: "run",
  execute: () => Promise.resolve(2),
};
