import { ChildProcess } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import threads from "node:worker_threads";
import type { WatchPlan } from "@truegreen/core/sandbox";
import { requireFlag } from "../execution/injected.js";
import { interceptConstruction } from "../sandbox/wall/intercept.js";
import { before, nativeModule } from "./bindings.js";
import type { Note } from "./files.js";

/** Such a process may not read our module, or sees another disk, and would fail to start. */
const CONFINED =
  /--(experimental-)?(permission|policy)|(^|[\s/])(bwrap|unshare|chroot|firejail|nsjail|sandbox-exec|sudo)\s/;
/** A library's own helper, such as esbuild, works on what the library hands it. */
const LIBRARY_HELPER = /[\\/]node_modules[\\/](?!.*\.bin[\\/])(?!\.bin)/;
const OPTIONS = "NODE_OPTIONS=";

interface Start {
  file: string;
  args: string[];
  cwd?: string | null;
  envPairs?: string[];
}

/** Node reads the manifest of its working folder before a preload, and ends if a test has left that broken. */
function canPreloadIn(folder: string): boolean {
  try {
    JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
    return true;
  } catch (error) {
    return !(error instanceof SyntaxError);
  }
}

/** The group that this thread was started in, if any. It then sees just the variables that its parent gave it. */
export function takeParentsGroup({ module, variable }: WatchPlan): string | undefined {
  const { env } = process;
  const group = env[variable];
  if (group === undefined) return undefined;
  Reflect.deleteProperty(env, variable);
  const flag = requireFlag(module);
  if (env.NODE_OPTIONS === flag) delete env.NODE_OPTIONS;
  else if (env.NODE_OPTIONS)
    env.NODE_OPTIONS = env.NODE_OPTIONS.replace(` ${flag}`, "").replace(`${flag} `, "");
  return group;
}

/** Passes the watch on to worker threads and Node processes, also through a shell or a package manager. */
export function watchChildren(
  plan: WatchPlan,
  note: Note,
  parent: { group(): string; onEscape(): void },
): void {
  const flag = requireFlag(plan.module);
  const passedOn = (options: string | undefined) => ({
    NODE_OPTIONS: options === undefined ? flag : `${flag} ${options}`,
    [plan.variable]: parent.group(),
  });

  function onStart(given: unknown): void {
    const start = given as Start;
    const { file, args, cwd, envPairs = [] } = start;
    const isNode = file === process.execPath || path.basename(file, ".exe") === "node";
    const options = envPairs.find((pair) => pair.startsWith(OPTIONS));
    // Without a PATH, another program cannot find Node, and the test has chosen its every variable.
    const mayRunNode = isNode || envPairs.some((pair) => /^PATH=/i.test(pair));
    const canWatch = mayRunNode && !CONFINED.test([...args, options].join(" ")) && canPreloadIn(cwd ?? ".");
    if (canWatch) {
      const ours = Object.entries(passedOn(options?.slice(OPTIONS.length))).map((pair) => pair.join("="));
      start.envPairs = [...envPairs.filter((pair) => pair !== options), ...ours];
    }
    if (canWatch && (isNode || LIBRARY_HELPER.test(file))) return;
    parent.onEscape();
    // All that can be known of such a program is the files that it is given.
    for (const word of args.flatMap((arg) => arg.split(/[\s"'=]+/))) {
      if (/^[\w./-]*\.\w+$/.test(word))
        note(path.resolve(cwd ?? ".", word), (named) => (existsSync(named) ? "scan" : undefined));
    }
  }
  before(ChildProcess.prototype, "spawn", onStart);
  before(nativeModule("spawn_sync"), "spawn", onStart);

  // A thread loads its parent's preloads, unless it is given variables or flags of its own.
  interceptConstruction(threads, "Worker", ([file, given]) => {
    const { env, execArgv } = Object(given) as {
      env?: NodeJS.ProcessEnv | symbol | null;
      execArgv?: unknown;
    };
    if (env && typeof env === "object")
      return [file, { ...(given as object), env: { ...env, ...passedOn(env.NODE_OPTIONS) } }];
    if (execArgv && !LIBRARY_HELPER.test(String(file))) parent.onEscape();
    return [file, given];
  });
}
