import type { ProcessRequest } from "@truegreen/core/contract";
import type { ModelReply } from "@truegreen/core/models";
import type { Surroundings } from "../configured-model.js";
import { failedReply, headOf, tailOf } from "../failure.js";

const MOST_OUTPUT_BYTES = 64 * 1024 * 1024;
const LONGEST_QUOTE = 400;
const START_FAULTS: Record<string, string> = {
  ENOENT: "is not installed, or not on PATH. Install it, or give its path in `command`.",
  EACCES: "may not be executed. Make it executable, or put its interpreter before it in `command`.",
};

/** Runs a program on a prompt and reads its reply. Whatever it printed, one that fails has not answered. */
export async function runProgram(
  { runProcess }: Surroundings,
  request: ProcessRequest,
  read: (stdout: string) => ModelReply | undefined,
): Promise<ModelReply> {
  const [program = ""] = request.command;
  const chunks = { stdout: [] as Uint8Array[], stderr: [] as Uint8Array[] };
  const flood = new AbortController();
  let bytes = 0;
  const outcome = await runProcess({
    ...request,
    signal: AbortSignal.any([flood.signal, request.signal ?? []].flat()),
    onOutput(chunk, stream) {
      if ((bytes += chunk.length) > MOST_OUTPUT_BYTES)
        flood.abort(new Error(`${program} printed over 64 MB.`));
      else chunks[stream].push(chunk);
    },
  });
  const { exit, killedBy, startError } = outcome;
  if (startError) {
    const fault = START_FAULTS[/\w+$/.exec(startError)?.[0] ?? ""] ?? `cannot start (${startError}).`;
    return { outcome: "unavailable", reason: `${program} ${fault}` };
  }
  const stdout = Buffer.concat(chunks.stdout).toString();
  const reply = read(stdout);
  if (reply && (exit === 0 || reply.outcome !== "answered")) return reply;
  const ending = exit === 0 ? "ended without a reply" : `exited with ${exit ?? killedBy ?? "no code"}`;
  const said =
    tailOf(Buffer.concat(chunks.stderr).toString(), LONGEST_QUOTE).trim() || headOf(stdout, LONGEST_QUOTE);
  return failedReply({ message: `${program} ${ending}. ${said}` });
}
