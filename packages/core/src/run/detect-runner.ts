const JEST_PACKAGES = ["jest", "@jest/core", "ts-jest", "babel-jest"];

/** The runner that a package.json points to. Dependencies count before the test script. */
export function detectRunner(manifest: {
  dependencies?: Readonly<Record<string, unknown>>;
  devDependencies?: Readonly<Record<string, unknown>>;
  scripts?: Readonly<Record<string, string>>;
}): "vitest" | "jest" | "node" {
  const declared = { ...manifest.dependencies, ...manifest.devDependencies };
  const script = manifest.scripts?.test ?? "";
  if ("vitest" in declared) return "vitest";
  if (JEST_PACKAGES.some((name) => name in declared)) return "jest";
  if (/\bvitest\b/.test(script)) return "vitest";
  return /\bjest\b/.test(script) ? "jest" : "node";
}
