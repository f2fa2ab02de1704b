import path from "node:path";
import { isAtOrBelow } from "./locations.js";
import type { WallPlan } from "./plan.js";

const MANAGER = /^(npm|pnpm|yarn)(-cli|-[\d.]+)?(\.[cm]?js)?$/;
const INSTALLS = /^(i|install|ci|clean-install|add|update|up|prune|dedupe|rebuild)$/;
/** What makes a later word something other than the manager's own command. */
const RUNS = /^(run|run-script|test|exec|x|dlx|node|--)$/;

/** Ends a package manager that is about to install into the copy, whose dependencies are there already. */
export function skipInstall({ copy }: WallPlan): void {
  const [, program = "", ...args] = process.argv;
  const manager = MANAGER.exec(path.basename(program))?.[1];
  if (!manager || !isAtOrBelow(process.cwd(), copy)) return;
  const command = args.find((word) => INSTALLS.test(word) || RUNS.test(word));
  const isBareYarn = manager === "yarn" && args.every((word) => /^--(?!version)/.test(word));
  if (isBareYarn || INSTALLS.test(command ?? "")) process.exit(0);
}
