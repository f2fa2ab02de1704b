import path from "node:path";
import type { Session } from "@truegreen/core/run";

/**
 * Takes the listeners out of this process's environment. Tests then see the variables that they always
 * see, and a runner that a test starts is not mistaken for part of the run.
 */
export function withdraw({ injection }: Session): void {
  const { env } = process;
  const options = env.NODE_OPTIONS?.replaceAll(`--require=${JSON.stringify(injection.preload)}`, "").trim();
  if (options) env.NODE_OPTIONS = options;
  else delete env.NODE_OPTIONS;
  env.PATH &&= env.PATH.split(path.delimiter)
    .filter((folder) => folder !== injection.shimDirectory)
    .join(path.delimiter);
  // The preload looks for this before it passes itself on.
  Reflect.set(process, Symbol.for("truegreen.withdrawn"), true);
}
