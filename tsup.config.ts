import { readdirSync, rmSync } from "node:fs";
import { builds } from "./scripts/builds.js";

// The builds run side by side, so none of them can be the one that cleans.
rmSync("dist", { recursive: true, force: true });

export default builds({
  libraries: {
    index: "packages/sdk/src/index.ts",
    core: "packages/core/src/index.ts",
    testing: "packages/core/src/testing/index.ts",
    "runner-kit": "packages/runner-kit/src/index.ts",
    proving: "packages/runner-kit/src/proving/index.ts",
    conformance: "packages/runner-kit/src/conformance/index.ts",
  },
  programs: { cli: "packages/cli/src/cli.ts" },
  packages: readdirSync("packages").map((name) => `packages/${name}`),
});
