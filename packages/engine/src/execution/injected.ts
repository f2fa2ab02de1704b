import path from "node:path";
import type { Session } from "@truegreen/core/run";

export const requireFlag = (preload: string): string => `--require=${JSON.stringify(preload)}`;

/** An environment in which every Node process loads the preload. */
export function injected(
  env: NodeJS.ProcessEnv,
  { preload, shimDirectory }: Session["injection"],
): NodeJS.ProcessEnv {
  const flag = requireFlag(preload);
  const options = env.NODE_OPTIONS ?? "";
  const withOptions = {
    ...env,
    NODE_OPTIONS: options.includes(flag) ? options : `${options} ${flag}`.trim(),
  };
  if (process.platform === "win32" || env.PATH === undefined) return withOptions;
  const others = env.PATH.split(path.delimiter).filter((folder) => folder !== shimDirectory);
  return { ...withOptions, PATH: [shimDirectory, ...others].join(path.delimiter) };
}
