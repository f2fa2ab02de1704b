import type { CommandDefinition } from "../command.js";

export const reviewCommand: CommandDefinition<object> = {
  usage: "review [paths...]",
  description: "review",
  execute: () => Promise.resolve(2),
};
