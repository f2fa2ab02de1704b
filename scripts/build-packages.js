// Tests import the sources, but what is loaded by path must be built first, into its own package.
import { readdirSync, rmSync } from "node:fs";
import { build } from "tsup";
import { builds } from "./builds.js";

for (const folder of readdirSync("packages").map((name) => `packages/${name}`)) {
  rmSync(`${folder}/dist`, { recursive: true, force: true });
  const shared = { outDir: `${folder}/dist`, config: false, silent: true };
  await Promise.all(builds({ packages: [folder] }).map((options) => build({ ...options, ...shared })));
}
