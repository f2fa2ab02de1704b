import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** The package of that name that code in a folder would get, with the absolute path of its program. */
export function findInstalled(
  name: string,
  directory: string,
  programName = name,
): { version: string; bin?: string } | undefined {
  const manifest = path.join(directory, "node_modules", name, "package.json");
  if (!existsSync(manifest)) {
    const parent = path.dirname(directory);
    return parent === directory ? undefined : findInstalled(name, parent, programName);
  }
  const { version, bin } = JSON.parse(readFileSync(manifest, "utf8")) as {
    version: string;
    bin?: string | Record<string, string>;
  };
  const program = typeof bin === "string" ? bin : bin?.[programName];
  return { version, bin: program && path.join(path.dirname(manifest), program) };
}
