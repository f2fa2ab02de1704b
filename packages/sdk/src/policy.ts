// Whose settings and plugin a call works with: the working tree's, or for a change those of its base.
import { existsSync } from "node:fs";
import path from "node:path";
import type { Operation } from "@truegreen/core/contract";
import { isOutside } from "@truegreen/core/project";
import { toProjectPath, type Ports, type Project } from "@truegreen/engine";
import { portsOf } from "./adapters.js";
import { configIn } from "./load-project.js";
import type { TruegreenOptions } from "./options.js";
import { loadsPlugin, withoutPlugin } from "./plugin.js";

export function withPolicy(loaded: Project, options: TruegreenOptions, method: string, request: Operation) {
  const plugin = loadsPlugin(method, options);
  const ports = portsOf(loaded, { ...options, plugin });
  return { ports, project: plugin ? loaded : withoutPlugin(loaded, ports, method, request) };
}

export const isJudgedByBase = (method: string, request: object): boolean =>
  method === "diff" ||
  (["check", "review"].includes(method) && "since" in request && request.since !== undefined);

/** Ports without the working tree's plugin, which the change may have altered. `policyIn` gives the base's. */
export function portsForChange(
  loaded: Project,
  options: TruegreenOptions,
  method: string,
  request: Operation,
): Ports {
  async function policyIn(root: string) {
    const { config } = await configIn(root, settingsIn(root, loaded.root, options.config));
    const { project, ports } = withPolicy({ ...loaded, root, config }, options, method, request);
    return { config: project.config, ports };
  }
  return { ...portsOf(loaded, { ...options, plugin: false }), policyIn };
}

/** Settings from outside the project are the caller's own. A file inside it is read as that version has it. */
function settingsIn(
  version: string,
  root: string,
  given: TruegreenOptions["config"],
): TruegreenOptions["config"] {
  if (typeof given !== "string") return given;
  const file = toProjectPath(root, given);
  if (isOutside(file)) return path.resolve(root, given);
  return existsSync(path.join(version, file)) ? file : {};
}
