import { fileURLToPath } from "node:url";

export const proveEntry = (name: "outpost" | "guardian" | "no-install"): string =>
  fileURLToPath(new URL(`../dist/prove-${name}.cjs`, import.meta.url));
