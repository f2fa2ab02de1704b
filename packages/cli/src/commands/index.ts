import { adviseCommand } from "./advise.js";
import { auditCommand } from "./audit.js";
import { hookCommand } from "./hook.js";
import { mcpCommand } from "./mcp.js";
import { proveCommand } from "./prove.js";
import { reviewCommand } from "./review.js";
import { rewriteCommand } from "./rewrite.js";
import { runCommand } from "./run.js";

export const commands = [
  runCommand,
  auditCommand,
  proveCommand,
  reviewCommand,
  adviseCommand,
  rewriteCommand,
  hookCommand,
  mcpCommand,
];
