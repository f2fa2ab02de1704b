import type { CommandDefinition } from "../command.js";

export const proveCommand: CommandDefinition<object> = {
  usage: "prove [paths...]",
  description: "prove",
  execute: () => Promise.resolve(2),
};
