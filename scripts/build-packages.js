// Tests import the sources, but the files in `src/entries` are loaded by path and must be built first.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { build } from "tsup";
import { builds } from "./builds.js";

const packages = path.join(import.meta.dirname, "../packages");
for (const name of readdirSync(packages)) {
  if (!existsSync(path.join(packages, name, "src/entries"))) continue;
  process.chdir(path.join(packages, name));
  await Promise.all(builds({}).map((options) => build({ ...options, config: false, silent: true })));
}
