import type { CommandDefinition } from "../command.js";

export const adviseCommand: CommandDefinition<object> = {
  usage: "advise [paths...]",
  description: "advise",
  execute: () => Promise.resolve(2),
};
