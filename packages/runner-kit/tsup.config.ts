import { builds } from "../../scripts/builds.js";

export default builds({
  libraries: {
    index: "src/index.ts",
    internal: "src/internal/index.ts",
    proving: "src/proving/index.ts",
    conformance: "src/conformance/index.ts",
  },
});
