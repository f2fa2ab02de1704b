import type { CommandDefinition } from "../command.js";

export const rewriteCommand: CommandDefinition<object> = {
  usage: "rewrite [paths...]",
  description: "rewrite",
  execute: () => Promise.resolve(2),
};
