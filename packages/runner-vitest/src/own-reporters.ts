import { pathToFileURL } from "node:url";
import type { Reporter, Vitest } from "vitest/node";

type ReporterClass = new (options: unknown) => Reporter;
type Reference = string | [string, unknown?] | Reporter;

/** A reporter on the command line replaces the configured ones, and one of those may gate the run. */
export async function restoreOwnReporters(vitest: Vitest, requireFromVitest: NodeJS.Require): Promise<void> {
  const { test } = vitest.vite.config as { test?: { reporters?: Reference | Reference[] } };
  const configured = [test?.reporters ?? []].flat() as Reference[];
  const defaults = process.env.GITHUB_ACTIONS === "true" ? ["default", "github-actions"] : ["default"];

  const builtInsOf = async (entry: string) => {
    const loaded = (await import(pathToFileURL(requireFromVitest.resolve(entry)).href)) as {
      ReportersMap?: Record<string, ReporterClass>;
    };
    return loaded.ReportersMap;
  };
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
