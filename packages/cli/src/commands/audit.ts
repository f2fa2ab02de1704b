import type { CommandDefinition } from "../command.js";

export const auditCommand: CommandDefinition<object> = {
  usage: "audit [paths...]",
  description: "audit",
  execute: () => Promise.resolve(2),
};
