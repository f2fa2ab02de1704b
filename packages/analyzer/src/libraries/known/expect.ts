import type { Library } from "./library.js";

export default { modules: /^expect$/, exportsTestApi: true } satisfies Library;
