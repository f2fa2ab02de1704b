import path from "node:path";
import type { Config } from "@truegreen/core/config";
import { isOutside } from "@truegreen/core/project";
import type { Secrets } from "./secrets/secrets.js";

/** The project that a step works on. */
export interface Project {
  /** Absolute, with symbolic links resolved. */
  readonly root: string;
  /** Absolute. Holds stored documents and the cache. */
  readonly outDir: string;
  readonly config: Config;
  /** The file that holds the configuration, from the root. Absent where there is none, or a host gave the settings. */
  readonly configFile?: string;
  /** True where the configuration names a plugin that this call does not load. */
  readonly lacksPlugin?: boolean;
  /** The variables that the project's commands and the models start from. Read these, never `process.env`. */
  readonly env: Readonly<NodeJS.ProcessEnv>;
  /** False when nothing may be read from or written to the cache. */
  readonly cache: boolean;
  readonly secrets: Secrets;
  /** Present where the project is a sandbox's copy: puts a command behind the sandbox's walls. */
  readonly confine?: (launch: Launch) => Launch;
}

/** A command of the project's that is about to start. */
export interface Launch {
  command: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** A folder of ours that lasts as long as the command, and that its processes write to. */
  directory: string;
  refusedActsLog: string;
  /** The modules that every Node process must load first. */
  preloads: readonly string[];
}

/** A path as documents hold it. */
export const toProjectPath = (root: string, file: string): string =>
  path.relative(root, path.resolve(root, file)).split(path.sep).join("/") || ".";

/** How a document names a file: by its project path, or in full where it lies outside. */
export function shownPath(root: string, file: string): string {
  const relative = toProjectPath(root, file);
  return isOutside(relative) ? file : relative;
}

/** The nearest first. */
export function foldersAbove(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [] : [parent, ...foldersAbove(parent)];
}
