import { fileURLToPath } from "node:url";

export const preloadPath = (): string =>
  fileURLToPath(new URL("../dist/truegreen-preload.cjs", import.meta.url));
