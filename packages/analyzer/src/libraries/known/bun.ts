import type { Library } from "./library.js";

export default { modules: /^bun:test$/, exportsTestApi: true } satisfies Library;
