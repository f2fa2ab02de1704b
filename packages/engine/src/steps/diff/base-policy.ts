import type { Config } from "@truegreen/core/config";
import { reachableFrom } from "@truegreen/core/project";
import { findBase } from "../../change/find-base.js";
import { readChange, type Change } from "../../change/read-change.js";
import { isOurConfig } from "../../change/sides.js";
import type { Ports } from "../../ports.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { refuse } from "../../refusal.js";
import type { Overlay } from "../../sandbox/overlay.js";
import { withSandbox } from "../../sandbox/sandbox.js";

/** A change, with the settings and adapters that are to judge it. */
export interface Judged {
  /** It has the base's settings, but for the test command, which goes with the tests. */
  project: Project;
  ports: Ports;
  change: Change;
  configs: { old: Config; new: Config };
  /** The changed file that holds the settings. */
  configFile?: string;
  /** A changed file that the plugin loads. */
  pluginFile?: string;
}

/** For a step that gives no document of its own where `since` leads to no base. */
export async function withBase<Result>(
  project: Project,
  ports: Ports,
  since: string,
  work: (judged: Judged) => Promise<Result>,
): Promise<Result> {
  const base = await findBase(project.root, since);
  if (typeof base !== "string")
    refuse(base.code === "no-base" ? "unknown-ref" : base.code, base.message, base.hint);
  return withBasePolicy(project, ports, base, work);
}

/** Lends the base's configuration and plugin, so that a change cannot excuse itself. */
export async function withBasePolicy<Result>(
  given: Project,
  ports: Ports,
  base: string,
  work: (judged: Judged) => Promise<Result>,
): Promise<Result> {
  const change = await readChange(given, base);
  const named = given.configFile && toProjectPath(given.root, given.configFile);
  const configFile = change.changes.find(({ file }) => file === named || isOurConfig(file))?.file;
  const policyIn = async (folder: string) =>
    (await ports.policyIn?.(folder)) ?? { config: given.config, ports };

  const pluginFile = await changedInPlugin(given, ports, change);
  if (!configFile && !pluginFile) {
    const { config, ports: own } = await policyIn(given.root);
    return work({ project: { ...given, config }, ports: own, change, configs: { old: config, new: config } });
  }
  const overlay: Overlay = Object.fromEntries([
    ...change.changes.map(({ file }) => [file, null] as const),
    ...change.changes.map(({ from, entries }) => [from, entries.old] as const),
  ]);
  return withSandbox(given, { overlay, isOpen: true }, async ({ project: { root } }) => {
    const { config, ports: own } = await policyIn(root);
    // A sandbox keeps in view the folders that a variable names, and a plugin's runner is loaded from this one.
    const env = config.plugin ? { ...given.env, TRUEGREEN_BASE: root } : given.env;
    const project = { ...given, env, config: { ...config, command: given.config.command } };
    const configs = { old: config, new: given.config };
    return work({
      project,
      ports: own,
      change: await readChange(project, base),
      configs,
      configFile,
      pluginFile,
    });
  });
}

async function changedInPlugin({ root, config }: Project, { reader }: Ports, { files, changes }: Change) {
  if (config.plugin === undefined) return undefined;
  const opened = await reader.open({ root, files: files.new });
  const loaded = reachableFrom([toProjectPath(root, config.plugin)], (file) => opened.importsOf(file).files);
  return changes.find(({ file, from }) => loaded.has(file) || loaded.has(from))?.file;
}
