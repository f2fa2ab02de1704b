import type { CommandDefinition } from "../command.js";

export const mcpCommand: CommandDefinition<object> = {
  usage: "mcp [paths...]",
  description: "mcp",
  execute: () => Promise.resolve(2),
};
