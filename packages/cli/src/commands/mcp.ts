import type { CommandDefinition } from "../command.js";

export const mcpCommand: CommandDefinition<object> = {
  usage: "mcp",
  description: "serve check, audit, prove and advise to a coding agent, over MCP on stdio",
  prints: [],
  servesAgent: true,
  unusedFlags: ["format", "output", "strict"],
  async execute({ truegreen, request: { since, timeout, signal } }) {
    const { serve } = await import("../mcp/serve.js");
    await serve(truegreen, { since, timeout }, signal);
    return 0;
  },
};
