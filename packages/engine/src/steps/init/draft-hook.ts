import path from "node:path";
import { AGENT_SETTINGS, hookEntries, type Agent } from "@truegreen/core/setup";
import { parse, quote } from "shell-quote";
import { toProjectPath } from "../../project/project.js";
import type { Places } from "./places.js";
import { draftSettings, type Draft } from "./settings-file.js";

export const PROGRAM = "node_modules/.bin/truegreen";

/** Adds the hook to each of an agent's events that does not call it for this project yet. */
export function draftHook({ root, top, isInRepository, nearest }: Places, agent: Agent): Draft {
  const { file, required } = AGENT_SETTINGS[agent];
  const folder = toProjectPath(top, root);
  const call = quote([nearest(PROGRAM) ?? path.posix.join(folder, PROGRAM), "hook", "--cwd", folder]);
  return draftSettings(path.join(top, file), `the hook for ${agent}`, (settings) => [
    ...Object.entries(required)
      .filter(([key]) => !(key in settings))
      .map(([key, value]) => ({ at: [key], value })),
    ...hookEntries(agent, call, isInRepository)
      .filter(([event]) => !callsHook((Object(settings.hooks) as Record<string, unknown>)[event], folder))
      .map(([event, value]) => ({ at: ["hooks", event, -1], value })),
  ]);
}

function callsHook(entry: unknown, folder: string): boolean {
  if (typeof entry !== "string") return Object.values(entry ?? {}).some((part) => callsHook(part, folder));
  if (!/truegreen\S* hook\b/.test(entry)) return false;
  const words = parse(entry);
  return (words.includes("--cwd") ? words[words.indexOf("--cwd") + 1] : ".") === folder;
}
