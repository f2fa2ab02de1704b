import { adviseCommand } from "./advise.js";
import { auditCommand } from "./audit.js";
import { checkCommand } from "./check.js";
import { diffCommand } from "./diff.js";
import { hookCommand } from "./hook.js";
import { initCommand } from "./init.js";
import { mcpCommand } from "./mcp.js";
import { mergeCommand } from "./merge.js";
import { proveCommand } from "./prove.js";
import { reviewCommand } from "./review.js";
import { rewriteCommand } from "./rewrite.js";
import { runCommand } from "./run.js";
import { verifyCommand } from "./verify.js";

export const commands = [
  checkCommand,
  initCommand,
  diffCommand,
  runCommand,
  auditCommand,
  proveCommand,
  reviewCommand,
  adviseCommand,
  rewriteCommand,
  verifyCommand,
  mergeCommand,
  hookCommand,
  mcpCommand,
];
