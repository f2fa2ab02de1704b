import { builds } from "../../scripts/builds.js";

export default builds({ libraries: { index: "src/index.ts" } });
