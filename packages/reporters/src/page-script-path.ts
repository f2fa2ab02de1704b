import { fileURLToPath } from "node:url";

export const pageScriptPath = (): string =>
  fileURLToPath(new URL("../dist/reporters-browser.js", import.meta.url));
