import { fileURLToPath } from "node:url";

type Name = "sandbox-guardian.cjs" | "sandbox-wall.cjs" | "truegreen-preload.cjs" | "truegreen-watch.cjs";

/** The path of a bundle that another process loads. This file must lie one folder deep, as `dist/` does. */
export const builtFile = (name: Name): string => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
