import { spawnSync } from "node:child_process";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { killStrays, STRAY_MARKER } from "./strays.js";

export interface ProcessRequest {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  signal?: AbortSignal;
  /** Receives stdout and stderr as they come. */
  onOutput?: (chunk: Buffer) => void;
}

export interface ProcessOutcome {
  /** Null where the process was killed or never started. */
  exit: number | null;
  timedOut: boolean;
  /** Why the program could not be started. */
  startError?: string;
  durationMs: number;
}

const isWindows = process.platform === "win32";
/** How long to wait for output once the process tree is dead. */
const DRAIN_MS = 1000;

/** Runs a command to its end, and leaves none of its descendants behind. Rejects only when aborted. */
export async function runProcess(request: ProcessRequest): Promise<ProcessOutcome> {
  const { command, cwd, timeoutMs, signal, onOutput } = request;
  signal?.throwIfAborted();
  const started = performance.now();
  const marker = `${STRAY_MARKER}${crypto.randomUUID().replaceAll("-", "")}`;
  const [program = "", ...args] = command;
  const env = { ...request.env, [marker]: "1" };
  const child = spawn(program, args, { cwd, env, detached: !isWindows, stdio: ["ignore", "pipe", "pipe"] });
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => onOutput?.(chunk));

  const kill = () => {
    if (child.pid !== undefined) killTree(child.pid);
    killStrays(marker);
  };
  let timedOut = false;
  const watchdog = setTimeout(() => {
    timedOut = true;
    kill();
  }, timeoutMs);
  const release = onExit(kill);
  signal?.addEventListener("abort", kill);

  const end = await new Promise<Pick<ProcessOutcome, "exit" | "startError">>((resolve) => {
    child.once("error", (error) => resolve({ exit: null, startError: error.message }));
    child.once("close", (exit) => resolve({ exit }));
    child.once("exit", () => {
      clearTimeout(watchdog);
      kill();
      setTimeout(() => [child.stdout, child.stderr].forEach((stream) => stream?.destroy()), DRAIN_MS).unref();
    });
  });
  clearTimeout(watchdog);
  release();
  signal?.removeEventListener("abort", kill);
  signal?.throwIfAborted();
  return { ...end, timedOut, durationMs: Math.round(performance.now() - started) };
}

function killTree(pid: number): void {
  try {
    if (isWindows) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The group has already gone.
  }
}
