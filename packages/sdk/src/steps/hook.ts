import { existsSync } from "node:fs";
import path from "node:path";
import { parseHookEvent, type HookReply } from "@truegreen/core/internal";
import { answerHook, type HookSettings } from "@truegreen/engine";
import { errAsync } from "neverthrow";
import { step, type Outcome } from "../step.js";
import { analyzerOf, type AuditOptions } from "./audit.js";

export interface HookRequest extends HookSettings {
  /** The JSON that Claude Code, Codex or Gemini CLI wrote to the hook's stdin, parsed. */
  event: unknown;
  /** Take as the project the package that the agent is working in. Default: true unless `cwd` is given. */
  followAgent?: boolean;
}

export interface HookMethods {
  /** Answers a coding agent's event. The reply is the JSON to write to stdout. */
  hook(request: HookRequest): Outcome<HookReply>;
}

export const hookMethods = (options: AuditOptions): HookMethods => ({
  hook({ event: json, followAgent = options.cwd === undefined, ...settings }) {
    const parsed = parseHookEvent(json);
    if (parsed.isErr()) return errAsync(parsed.error);
    const event = parsed.value;
    const cwd = followAgent && event.cwd ? packageAround(path.resolve(event.cwd)) : options.cwd;
    return step({ ...options, cwd }, settings, (project) =>
      answerHook(project, { analyzer: analyzerOf(options) }, event, settings),
    );
  },
});

/** An agent's folder follows its shell, which may have gone down into `src`. */
function packageAround(start: string): string {
  for (let folder = start; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (["package.json", ".git"].some((name) => existsSync(path.join(folder, name)))) return folder;
  }
  return start;
}
