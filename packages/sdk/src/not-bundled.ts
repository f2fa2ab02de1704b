import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { refuse } from "@truegreen/engine";

/** The package that this code lies in. This file must lie one folder deep, as `dist/` does. */
function ownPackage(): unknown {
  try {
    const manifest = path.join(fileURLToPath(import.meta.url), "../../package.json");
    return (JSON.parse(readFileSync(manifest, "utf8")) as { name?: unknown }).name;
  } catch {
    // In a bundle there may be no `import.meta.url`, or no manifest.
    return undefined;
  }
}

/** Test processes load files that lie beside ours. A host's bundle lacks them, and every run would fail for that. */
export function checkNotBundled(): void {
  if (["truegreen", "@truegreen/sdk"].includes(String(ownPackage()))) return;
  refuse(
    "bundled",
    "truegreen was bundled into another program, but it needs the files of its own package.",
    'Mark it as external in your bundler, as in `external: ["truegreen"]`, and install it beside the bundle.',
  );
}
