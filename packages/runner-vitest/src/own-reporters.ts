import { pathToFileURL } from "node:url";
import type { Reporter, Vitest } from "vitest/node";

type ReporterClass = new (options: unknown) => Reporter;
type Reference = string | [string, unknown?] | Reporter;
type Config = { test?: { reporters?: Reference | Reference[] } };
type Load = (name: string) => Promise<unknown>;

/** A reporter on the command line replaces the configured ones, and one of those may gate the run. */
export async function restoreOwnReporters(vitest: Vitest, requireFromVitest: NodeJS.Require): Promise<void> {
  const load: Load = (name) => import(pathToFileURL(requireFromVitest.resolve(name)).href);
  const configured = [(await writtenConfig(vitest, load))?.test?.reporters ?? []].flat() as Reference[];
  const defaults = process.env.GITHUB_ACTIONS === "true" ? ["default", "github-actions"] : ["default"];

  const builtInsOf = async (entry: string) =>
    ((await load(entry)) as { ReportersMap?: Record<string, ReporterClass> }).ReportersMap;
  // The map moved in Vitest 4.1.
  const builtIns = (await builtInsOf("vitest/node")) ?? (await builtInsOf("vitest/reporters"));

  async function create(reference: Reference): Promise<Reporter> {
    if (typeof reference === "object" && !Array.isArray(reference)) return reference;
    const [name, options = {}] = typeof reference === "string" ? [reference] : reference;
    const moduleId = name === "html" ? "@vitest/ui/reporter" : name;
    const Class = builtIns?.[name] ?? (await vitest.import<{ default: ReporterClass }>(moduleId)).default;
    return new Class(options);
  }

  const reporters = await Promise.all((configured.length > 0 ? configured : defaults).map(create));
  (vitest as unknown as { reporters: Reporter[] }).reporters.push(...reporters);
  for (const reporter of reporters) await (reporter.onInit?.(vitest) as Promise<void> | undefined);
}

/** Vitest 5 keeps only the configuration as the command line has changed it, so there the file is read again. */
async function writtenConfig(vitest: Vitest, load: Load): Promise<Config | undefined> {
  const { config } = vitest.vite;
  if (Number.parseInt(vitest.version) < 5) return config as Config;
  if (!config.configFile) return undefined;
  const vite = (await load("vite")) as {
    loadConfigFromFile(environment: object, file: string): Promise<{ config: Config } | null>;
  };
  return (await vite.loadConfigFromFile({ command: "serve", mode: config.mode }, config.configFile))?.config;
}
