import { existsSync } from "node:fs";
import path from "node:path";
import { parseHookEvent } from "@truegreen/core/hook";
import { inWorktreeOf, orRefuse, type HookSettings } from "@truegreen/engine";

export interface HookCall extends HookSettings {
  /** The JSON that a coding agent wrote to the hook's stdin, parsed. */
  event: unknown;
  /** Take as the project the package that the agent is working in. Default: true unless `cwd` is given. */
  followAgent?: boolean;
}

/** The project that an event is about. A given project stays the project in whichever worktree the agent works. */
export async function folderOfHook(call: HookCall, cwd: string | undefined): Promise<string | undefined> {
  const event = orRefuse(parseHookEvent(call.event));
  const agentFolder = event.cwd && path.resolve(event.cwd);
  const follows = call.followAgent ?? cwd === undefined;
  const project = follows && agentFolder ? packageAround(agentFolder) : path.resolve(cwd ?? ".");
  const edited = event.type === "edit" ? event.files[0] : undefined;
  return inWorktreeOf(path.resolve(agentFolder || project, edited ?? "."), project);
}

/** An agent's folder follows its shell, which may have gone down into `src`. */
function packageAround(start: string): string {
  for (let folder = start; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (["package.json", ".git"].some((name) => existsSync(path.join(folder, name)))) return folder;
  }
  return start;
}
