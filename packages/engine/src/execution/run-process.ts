import { spawnSync } from "node:child_process";
import type { ProcessOutcome, ProcessRequest } from "@truegreen/core/contract";
import { LONGEST_SECONDS } from "@truegreen/core/run";
import { onExit } from "signal-exit";
import { spawn } from "../project/programs.js";
import { killStrays, STRAY_MARKER } from "./strays.js";

const isWindows = process.platform === "win32";
/** How long to wait for output once the process tree is dead. */
const DRAIN_MS = 1000;

/** Runs a command to its end, and leaves none of its descendants behind. Rejects only when aborted. */
export async function runProcess(request: ProcessRequest): Promise<ProcessOutcome> {
  const { command, cwd, stdin, timeoutMs = LONGEST_SECONDS * 1000, signal, onOutput } = request;
  signal?.throwIfAborted();
  const started = performance.now();
  const marker = `${STRAY_MARKER}${crypto.randomUUID().replaceAll("-", "")}`;
  const [program = "", ...args] = command;
  const env = { ...request.env, [marker]: "1" };
  const stdio = [stdin === undefined ? "ignore" : "pipe", "pipe", "pipe"] as const;
  const child = spawn(program, args, { cwd, env, detached: !isWindows, stdio: [...stdio] });
  // A program that exits without reading breaks the pipe; its exit code tells the story.
  child.stdin?.on("error", () => undefined).end(stdin);
  for (const name of ["stdout", "stderr"] as const)
    child[name]?.on("data", (chunk: Buffer) => onOutput?.(chunk, name));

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

  const end = await new Promise<Pick<ProcessOutcome, "exit" | "killedBy" | "startError">>((resolve) => {
    child.once("error", (error) => resolve({ exit: null, startError: error.message }));
    child.once("close", (exit, killedBy) => resolve({ exit, killedBy: killedBy ?? undefined }));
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
