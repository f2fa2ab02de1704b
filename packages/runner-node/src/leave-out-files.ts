import { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import type { TestEvent } from "./tests-stream.js";

type Spawn = (this: unknown, options: { file: string; args: string[] }) => unknown;
type Message = { type: string; data: Partial<TestEvent> & { message?: string } } | null;

const DO_NOTHING = process.platform === "win32" ? ["cmd.exe", "/c", "rem"] : ["/bin/sh", "-c", ":"];

/**
 * Gives a function that drops a file which node:test has already queued. Only now is it known which files
 * the script's own patterns find. The file's process does nothing, and the reporters do not hear of it.
 */
export function leaveOutFiles(stream: Readable): (name: string) => void {
  const names = new Set<string>();

  const prototype = ChildProcess.prototype as unknown as { spawn: Spawn };
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    const isLeftOut = options.args.some((arg) => names.has(arg));
    return spawn.call(
      this,
      isLeftOut ? { ...options, file: DO_NOTHING[0] ?? "", args: DO_NOTHING } : options,
    );
  };

  const push = stream.push.bind(stream);
  stream.push = (message: Message) => {
    if (message?.data.nesting !== 0 || names.size === 0) return push(message);
    if (names.has(message.data.name ?? "")) return true;
    const lessLeftOut = (_: string, label: string, count: string) => `${label} ${Number(count) - names.size}`;
    message.data.message &&= message.data.message.replace(/^(tests|pass) (\d+)$/, lessLeftOut);
    return push(message);
  };
  return (name) => names.add(name);
}
