import path from "node:path";
import type { Config } from "@truegreen/core";

/** The project that a step works on. */
export interface Project {
  /** Absolute, with symbolic links resolved. */
  readonly root: string;
  /** Absolute. Holds stored documents and the cache. */
  readonly outDir: string;
  readonly config: Config;
  /** False when nothing may be read from or written to the cache. */
  readonly cache: boolean;
  /** The variables that may hold the keys of models that the configuration does not describe. */
  readonly keyVariables?: readonly string[];
}

/** A path as documents hold it. */
export const toProjectPath = (root: string, file: string): string =>
  path.relative(root, path.resolve(root, file)).split(path.sep).join("/") || ".";

export const isOutside = (projectPath: string): boolean =>
  projectPath === ".." || projectPath.startsWith("../") || path.isAbsolute(projectPath);

/** How a document names a file: by its project path, or in full where it lies outside. */
export function shownPath(root: string, file: string): string {
  const relative = toProjectPath(root, file);
  return isOutside(relative) ? file : relative;
}

/** Whether a project path is the target itself or lies below it. */
export const isWithin = (file: string, target: string): boolean =>
  target === "." || file === target || file.startsWith(`${target}/`);
