import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { configSchema, type Config, type ConfigInput } from "@truegreen/core/config";
import { keyVariables } from "@truegreen/core/models";
import { SOURCE_FILE } from "@truegreen/core/project";
import { messageOf } from "@truegreen/core/text";
import { describeIssues, readText, refuse, Secrets, type Project } from "@truegreen/engine";
import { isUndefined, omitBy } from "es-toolkit";
import { keyVariablesOf, type ModelOptions } from "./models.js";
import type { Call } from "./requests.js";

export interface ProjectOptions {
  /** The project's folder. Default: the current one. Every other path is relative to it. */
  cwd?: string;
  /** Where documents and the cache are stored. Default: `.truegreen`. */
  outDir?: string;
  /** The settings, or the path of a file that holds them. Default: `truegreen.config.yaml` or `.json`. */
  config?: ConfigInput | string;
  /** False neither reads nor writes the cache. */
  cache?: boolean;
}

const CONFIG_FILE = /^truegreen\.config\.(ya?ml|json|[cm]?[jt]s)$/;
const CONFIG_HINT = "Correct it; docs/configuration.md lists every key.";

export async function loadProject(
  options: ProjectOptions & ModelOptions & Pick<Call, "env">,
): Promise<Project> {
  const cwd = path.resolve(options.cwd ?? ".");
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    refuse("missing-path", `There is no folder at ${cwd}.`, "Name the project's folder with --cwd.");
  }
  const root = realpathSync(cwd);
  const outDir = path.resolve(root, options.outDir ?? ".truegreen");
  if (`${root}${path.sep}`.startsWith(path.join(outDir, path.sep))) {
    refuse(
      "bad-option",
      `The output folder ${outDir} holds the project itself.`,
      "Give --out-dir a folder of its own.",
    );
  }
  const { config, configFile } = await configIn(root, options.config);
  const env = omitBy({ ...process.env, ...options.env }, isUndefined);
  const modelKeys = [...Object.values(config.models).flatMap(keyVariables), ...keyVariablesOf(options, env)];
  const secrets = new Secrets(root, modelKeys);
  secrets.learn(env);
  return { root, outDir, config, configFile, env, cache: options.cache ?? true, secrets };
}

export async function configIn(root: string, given: ProjectOptions["config"]) {
  const source = given ?? findConfigFile(root) ?? {};
  return {
    config: await loadConfig(root, source),
    configFile: typeof source === "string" ? source : undefined,
  };
}

async function loadConfig(root: string, source: ConfigInput | string): Promise<Config> {
  const isFile = typeof source === "string";
  const parsed = configSchema.safeParse(isFile ? await readConfig(path.resolve(root, source)) : source);
  if (parsed.success) return parsed.data;
  refuse(
    "bad-config",
    `${isFile ? source : "The configuration"}: ${describeIssues(parsed.error)}`,
    CONFIG_HINT,
  );
}

function findConfigFile(root: string): string | undefined {
  const found = readdirSync(root).filter((name) => CONFIG_FILE.test(name));
  const hint = "Keep the settings in one file: truegreen.config.yaml or truegreen.config.json.";
  if (found.length > 1) refuse("bad-config", `There are several configurations: ${found.join(", ")}.`, hint);
  const [name] = found;
  if (name && SOURCE_FILE.test(name)) refuse("bad-config", `${name} is code, which is never run.`, hint);
  return name;
}

async function readConfig(file: string): Promise<unknown> {
  if (!existsSync(file)) refuse("bad-config", `There is no configuration at ${file}.`, "Check --config.");
  try {
    const text = readText(file);
    const settings: unknown = file.endsWith(".json") ? JSON.parse(text) : (await import("yaml")).parse(text);
    return settings ?? {};
  } catch (error) {
    refuse("bad-config", `${file} cannot be read: ${messageOf(error)}`, CONFIG_HINT);
  }
}
