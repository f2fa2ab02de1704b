import { builds } from "../../scripts/builds.js";

export default builds({ programs: { cli: "src/cli.ts" } });
