import { existsSync } from "node:fs";
import path from "node:path";
import { parseHookEvent } from "@truegreen/core/hook";
import { orRefuse, type HookSettings } from "@truegreen/engine";

export interface HookCall extends HookSettings {
  /** The JSON that Claude Code, Codex or Gemini CLI wrote to the hook's stdin, parsed. */
  event: unknown;
  /** Take as the project the package that the agent is working in. Default: true unless `cwd` is given. */
  followAgent?: boolean;
}

/** The project that an event is about. */
export function folderOfHook({ event, followAgent }: HookCall, cwd: string | undefined): string | undefined {
  const agentFolder = orRefuse(parseHookEvent(event)).cwd;
  return (followAgent ?? cwd === undefined) && agentFolder ? packageAround(path.resolve(agentFolder)) : cwd;
}

/** An agent's folder follows its shell, which may have gone down into `src`. */
function packageAround(start: string): string {
  for (let folder = start; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (["package.json", ".git"].some((name) => existsSync(path.join(folder, name)))) return folder;
  }
  return start;
}
