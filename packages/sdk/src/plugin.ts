// The project's own module of adapters and rules. Loading it runs the project's code.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Operation } from "@truegreen/core/contract";
import { isOutside } from "@truegreen/core/project";
import { messageOf } from "@truegreen/core/text";
import { describeIssues, refuse, toProjectPath, type Ports, type Project } from "@truegreen/engine";
import { isUndefined, omitBy, pick, pickBy } from "es-toolkit";
import type { AdapterOptions } from "./adapters.js";
import { exactly } from "./fields.js";
import { OPTION_FIELDS } from "./options.js";

/** Not `models`: their keys must be withheld from the tests before any of the project's code has run. */
const EXPORTS = [
  "analyzer",
  "instrumenter",
  "probe",
  "reader",
  "repairer",
  "rules",
  "runners",
  "subjectReader",
] as const;
type Plugin = Pick<AdapterOptions, (typeof EXPORTS)[number]>;

/** These run the project's code anyway. */
const RUN_TESTS = ["advise", "bundle", "check", "diff", "init", "prove", "review", "rewrite", "run"];
/** These would give another answer with the plugin. */
const READ_TESTS = ["advise", "analyze", "audit", "check", "design", "diff"];

export const loadsPlugin = (method: string, { plugin }: AdapterOptions): boolean =>
  plugin ?? RUN_TESTS.includes(method);

/** The host's adapters together with the plugin's. Where both give one, the host's counts. */
export function withPlugin({ root, config }: Project, host: AdapterOptions): AdapterOptions {
  if (config.plugin === undefined) return host;
  const plugin = loadPlugin(root, config.plugin);
  const joined = <Named extends { name: string }>(own?: readonly Named[], others: readonly Named[] = []) =>
    own ? [...own, ...others.filter((other) => own.every(({ name }) => name !== other.name))] : others;
  const rules = joined(host.rules, plugin.rules);
  return {
    ...plugin,
    ...omitBy(host, isUndefined),
    runners: joined(host.runners, plugin.runners),
    rules: rules.length > 0 ? rules : undefined,
  };
}

function loadPlugin(root: string, name: string): Plugin {
  const file = path.resolve(root, name);
  if (isOutside(toProjectPath(root, file)) || !existsSync(file)) {
    const hint = "Name a file of the project. It may export what it imports from a package.";
    refuse("bad-config", `plugin: the project has no file "${name}".`, hint);
  }
  let module: Record<string, unknown>;
  try {
    module = Object(createRequire(file)(file)) as typeof module;
  } catch (error) {
    const hint = "Correct it. It may be CommonJS, or an ES module with no top-level await.";
    refuse("bad-config", `The plugin ${name} cannot be loaded: ${messageOf(error)}`, hint);
  }
  const exported = pickBy(
    { ...(Object(module.default ?? module) as object) },
    (_, key) => key !== "__esModule",
  );
  const { error } = exactly(pick(OPTION_FIELDS, EXPORTS)).safeParse(exported);
  const fault = error ? describeIssues(error) : Object.keys(exported).length === 0 && "It exports nothing.";
  if (fault) refuse("bad-config", `The plugin ${name}: ${fault}`, `It may export: ${EXPORTS.join(", ")}.`);
  return exported;
}

/** The project for a call that leaves its plugin out: the settings of the plugin's rules are then no mistake. */
export function withoutPlugin(project: Project, ports: Ports, method: string, request: Operation): Project {
  const { config } = project;
  if (config.plugin === undefined) return project;
  if (READ_TESTS.includes(method)) {
    const message = `The plugin ${config.plugin} was not loaded, so its rules do not apply. To run it, pass --plugin.`;
    request.onEvent?.({ type: "notice", message });
  }
  const known = new Set(ports.analyzer.rules.map(({ name }) => name));
  const rules = Object.fromEntries(Object.entries(config.rules).filter(([name]) => known.has(name)));
  return { ...project, config: { ...config, rules }, lacksPlugin: true };
}
