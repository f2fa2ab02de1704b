import { existsSync, readdirSync } from "node:fs";
import { builds } from "../../scripts/builds.js";

const domains = readdirSync("src").filter((name) => existsSync(`src/${name}/index.ts`));

export default builds({
  libraries: {
    index: "src/index.ts",
    ...Object.fromEntries(domains.map((name) => [name, `src/${name}/index.ts`])),
  },
});
