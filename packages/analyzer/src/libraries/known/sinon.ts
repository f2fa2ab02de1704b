import type { Library } from "./library.js";

export default { modules: /^sinon$/, is: "sinon" } satisfies Library;
