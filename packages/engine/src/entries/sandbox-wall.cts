// Loaded first into every Node process and thread in the sandbox. It stops accidents, not an attacker.
import { syncBuiltinESMExports } from "node:module";
import { guardFiles } from "../sandbox/wall/files.js";
import { skipInstall } from "../sandbox/wall/installs.js";
import { guardNetwork } from "../sandbox/wall/network.js";
import type { WallPlan } from "../sandbox/wall/plan.js";
import { guardProcesses } from "../sandbox/wall/processes.js";
import { Records } from "../sandbox/wall/records.js";
import { guardAddons } from "../sandbox/wall/tools.js";

export function raiseWall(plan: WallPlan): void {
  skipInstall(plan);
  if (plan.isOpen) return;
  const records = new Records(plan);
  for (const guard of [guardFiles, guardProcesses, guardAddons, guardNetwork]) guard(plan, records);
  syncBuiltinESMExports();
}
