import type { CommandDefinition } from "../command.js";

export const hookCommand: CommandDefinition<object> = {
  usage: "hook [paths...]",
  description: "hook",
  execute: () => Promise.resolve(2),
};
