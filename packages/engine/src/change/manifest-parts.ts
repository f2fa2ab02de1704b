// One package.json holds settings of the tests, of the code, and the list of what is installed.
import path from "node:path";
import type { ChangedText } from "@truegreen/core/diff";
import { pickBy } from "es-toolkit";

export type ManifestPart = "settings" | "dependencies" | "code";

const SETTINGS = /^(scripts|jest|mocha|ava|tap|c8|nyc|wireit)$/;
const DEPENDENCIES = /ependencies|^(overrides|resolutions|pnpm|packageManager|engines|devEngines)$/;

export const isManifest = (file: string): boolean => path.posix.basename(file) === "package.json";

function partOf(text: string | undefined, part: ManifestPart): object {
  const isOfPart = (key: string) =>
    part === (SETTINGS.test(key) ? "settings" : DEPENDENCIES.test(key) ? "dependencies" : "code");
  try {
    return pickBy(Object(JSON.parse(text ?? "{}")) as Record<string, unknown>, (_, key) => isOfPart(key));
  } catch {
    // The run says what is wrong with it.
    return {};
  }
}

export const differsIn = (
  part: ManifestPart,
  { before, after }: Pick<ChangedText, "before" | "after">,
): boolean => JSON.stringify(partOf(before, part)) !== JSON.stringify(partOf(after, part));

/** A manifest with each part from its own version. */
export const mixedManifest = ({
  code,
  settings,
  dependencies,
}: Record<ManifestPart, string | undefined>): string =>
  JSON.stringify(
    { ...partOf(code, "code"), ...partOf(settings, "settings"), ...partOf(dependencies, "dependencies") },
    null,
    2,
  );
