import childProcess from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";
import threads from "node:worker_threads";
import { REFUSED_ACTS_LOG } from "@truegreen/core/sandbox";
import { requireFlag } from "../../execution/injected.js";
import { intercept, interceptConstruction } from "./intercept.js";
import { locate } from "./locations.js";
import type { WallPlan } from "./plan.js";
import { forbiddenProgram, type Start } from "./programs.js";
import { callers, type Records } from "./records.js";
import { isRunnerTool, packageOf } from "./tools.js";

interface SyncOptions {
  cwd?: string | URL;
  env?: NodeJS.ProcessEnv;
  shell?: string | boolean;
}

const ownPid = process.pid;
/** No system executes a folder, so Node reports the refusal as it reports any program that may not run. */
const NOT_A_PROGRAM = path.parse(process.execPath).root;

/** Variables that raise the wall in a Node process, ahead of any other preload, and that keep git inside. */
export function walled(env: NodeJS.ProcessEnv, plan: WallPlan): NodeJS.ProcessEnv {
  const flag = requireFlag(plan.preload);
  const options = env.NODE_OPTIONS ?? "";
  return {
    ...env,
    NODE_OPTIONS: options.includes(flag) ? options : `${flag} ${options}`.trim(),
    ...(!plan.isOpen && {
      GIT_CEILING_DIRECTORIES: [plan.directory, env.GIT_CEILING_DIRECTORIES?.replace(plan.directory, "")]
        .flatMap((folders) => folders?.split(path.delimiter).filter(Boolean) ?? [])
        .join(path.delimiter),
      GIT_ALLOW_PROTOCOL: "file",
    }),
  };
}

/** Lets only harmless programs start, passes the wall on to them and to threads, and keeps signals among them. */
export function guardProcesses(plan: WallPlan, records: Records): void {
  /** The variables for a command, or undefined where it may not run. */
  function admit(start: Start): NodeJS.ProcessEnv | undefined {
    if (records.isScriptCalling()) return walled(start.env, plan);
    const [caller = ""] = callers();
    // Jest does without `find` and Watchman, whose daemon would outlive the sandbox.
    if (/^(jest-haste-map|fb-watchman)$/.test(packageOf(caller) ?? "")) return undefined;
    const target = plan.hasSystemWall || isRunnerTool(caller) ? undefined : forbiddenProgram(start, plan);
    if (target === undefined) return { ...walled(start.env, plan), [REFUSED_ACTS_LOG]: records.log };
    records.refuse({ act: "start", target }, "EACCES");
    return undefined;
  }
  const folderOf = (cwd: string | URL = ".") =>
    locate(typeof cwd === "string" ? cwd || "." : fileURLToPath(cwd.href), true);

  // Every asynchronous way to start a program ends here.
  intercept(childProcess.ChildProcess.prototype, "spawn", (proceed, [given], self) => {
    const options = given as { file: string; args?: string[]; cwd?: string | null; envPairs?: string[] };
    const pairs = (options.envPairs ?? []).map((pair) => pair.split(/=(.*)/s, 2) as [string, string]);
    const words = [options.file, ...(options.args ?? []).slice(1)];
    const env = admit({ words, cwd: folderOf(options.cwd ?? "."), env: Object.fromEntries(pairs) });
    if (!env) return proceed({ ...options, file: NOT_A_PROGRAM });
    const result = proceed({ ...options, envPairs: Object.entries(env).map((pair) => pair.join("=")) });
    const { pid } = self as childProcess.ChildProcess;
    if (pid !== undefined && !plan.hasPrivateProcesses) records.register(`process ${pid}`);
    return result;
  });

  for (const name of ["spawnSync", "execFileSync", "execSync"]) {
    intercept(childProcess, name, (proceed, [program, second, third]) => {
      const list = Array.isArray(second) ? second.map(String) : [];
      const options = ((Array.isArray(second) ? third : (second ?? third)) ?? {}) as SyncOptions;
      const shell = typeof options.shell === "string" ? options.shell : "sh";
      const plain = [String(program), ...list];
      const words = options.shell || name === "execSync" ? [shell, "-c", plain.join(" ")] : plain;
      const env = admit({ words, cwd: folderOf(options.cwd ?? "."), env: options.env ?? process.env });
      const adjusted = env ? { ...options, env } : { ...options, shell: NOT_A_PROGRAM };
      return name === "execSync" ? proceed(program, adjusted) : proceed(program, list, adjusted);
    });
  }

  intercept(process, "execve", (proceed, [program, list = [], given = process.env]) => {
    const words = [String(program), ...(list as string[]).slice(1)];
    const env = admit({ words, cwd: folderOf(), env: given as NodeJS.ProcessEnv });
    return proceed(env ? program : NOT_A_PROGRAM, list, env);
  });

  // A thread inherits the preload, unless it is given variables or flags of its own.
  interceptConstruction(threads, "Worker", ([file, given]) => {
    const options = { ...(given as threads.WorkerOptions) };
    threads.setEnvironmentData(REFUSED_ACTS_LOG, records.log);
    if (typeof options.env === "object") options.env = walled(options.env, plan);
    else if (options.execArgv) options.execArgv = [`--require=${plan.preload}`, ...options.execArgv];
    return [file, options];
  });

  if (plan.hasPrivateProcesses) return;
  records.register(`process ${ownPid}`);
  intercept(process, "kill", (proceed, args) => {
    const [pid, signal] = args;
    // A negative number names the group that a process leads, and signal 0 only asks whether it lives.
    const isAllowed =
      signal === 0 ||
      !Number.isInteger(Number(pid)) ||
      records.isRegistered(`process ${Math.abs(Number(pid))}`);
    if (!isAllowed) throw records.refuse({ act: "signal", target: String(pid) }, "EPERM");
    return proceed(...args);
  });
}
