// These libraries load at first use. In a host's ES bundle they fail as they load, before we can say not to bundle us.
import { createRequire } from "node:module";
import type crossSpawn from "cross-spawn";
import type which from "which";

const load = (name: string): unknown => createRequire(import.meta.url)(name);

/** The path of a program on `PATH`, or null. */
export const findProgram = (name: string): string | null =>
  (load("which") as typeof which).sync(name, { nothrow: true });

export const spawn = (...args: Parameters<typeof crossSpawn>): ReturnType<typeof crossSpawn> =>
  (load("cross-spawn") as typeof crossSpawn)(...args);
