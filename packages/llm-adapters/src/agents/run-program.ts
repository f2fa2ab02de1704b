import { spawnSync } from "node:child_process";
import type { ModelReply } from "@truegreen/core";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { failedReply, headOf, tailOf } from "../failure.js";

interface Launch {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  stdin: string;
  signal?: AbortSignal;
}

const MOST_OUTPUT_BYTES = 64 * 1024 * 1024;
const LONGEST_QUOTE = 400;
const START_FAULTS: Record<string, string> = {
  ENOENT: "is not installed, or not on PATH. Install it, or give its path in `command`.",
  EACCES: "may not be executed. Make it executable, or put its interpreter before it in `command`.",
};
const isWindows = process.platform === "win32";

/** Runs a program on a prompt and reads its reply. Whatever it printed, one that fails has not answered. */
export function runProgram(
  launch: Launch,
  read: (stdout: string) => ModelReply | undefined,
): Promise<ModelReply> {
  const { command, cwd, env, stdin, signal } = launch;
  signal?.throwIfAborted();
  const [program = "", ...args] = command;
  const child = spawn(program, args, { cwd, env, detached: !isWindows });
  const kill = () => killTree(child.pid);
  const release = onExit(kill);
  signal?.addEventListener("abort", kill);

  let stdout = "";
  let stderr = "";
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    if (stdout.length > MOST_OUTPUT_BYTES) kill();
    else stdout += text;
  });
  child.stderr
    ?.setEncoding("utf8")
    .on("data", (text: string) => (stderr = tailOf(stderr + text, LONGEST_QUOTE)));
  // A program that exits without reading breaks the pipe; its exit code tells the story.
  child.stdin?.on("error", () => undefined).end(stdin);

  return new Promise<ModelReply>((resolve) => {
    child.once("error", (error: NodeJS.ErrnoException) => {
      const fault = START_FAULTS[error.code ?? ""] ?? `cannot start (${error.message}).`;
      resolve({ outcome: "unavailable", reason: `${program} ${fault}` });
    });
    child.once("exit", kill);
    child.once("close", (exit, killedBy) => {
      const isWhole = exit === 0 && stdout.length <= MOST_OUTPUT_BYTES;
      const reply = read(stdout);
      const stands = reply && (isWhole || reply.outcome !== "answered");
      const ending = isWhole ? "ended without a reply" : `exited with ${exit ?? killedBy ?? "no code"}`;
      const message = `${program} ${ending}. ${stderr.trim() || headOf(stdout, LONGEST_QUOTE)}`;
      resolve(stands ? reply : failedReply({ message }));
    });
  }).finally(() => {
    release();
    signal?.removeEventListener("abort", kill);
  });
}

function killTree(pid: number | undefined): void {
  if (pid === undefined) return;
  try {
    if (isWindows) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The group has already gone.
  }
}
