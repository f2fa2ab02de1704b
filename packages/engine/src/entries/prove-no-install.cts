// The copy's dependencies are links to the user's own, so an install in the test script would write to those.
import path from "node:path";
import type { Session } from "@truegreen/core";

const MANAGER = /^(npm|pnpm|yarn)(-cli|-[\d.]+)?(\.[cm]?js)?$/;
const INSTALLS = /^(i|install|ci|clean-install|add|update|up|prune|dedupe|rebuild)$/;
/** What makes a later word something other than the manager's own command. */
const RUNS = /^(run|run-script|test|exec|x|dlx|node|--)$/;

export function listen({ settings }: Session): void {
  const [, program = "", ...args] = process.argv;
  const manager = MANAGER.exec(path.basename(program))?.[1];
  if (!manager || !process.cwd().startsWith((settings as { directory: string }).directory)) return;
  const command = args.find((word) => INSTALLS.test(word) || RUNS.test(word));
  const isBareYarn = manager === "yarn" && args.every((word) => /^--(?!version)/.test(word));
  if (isBareYarn || INSTALLS.test(command ?? "")) process.exit(0);
}
