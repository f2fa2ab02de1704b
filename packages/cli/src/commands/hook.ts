import type { TruegreenError } from "@truegreen/sdk";
import type { CommandDefinition, ExitCode } from "../command.js";

const LIMIT_MB = 50;
const HINT = "A coding agent writes one JSON event to this command's stdin; docs/agents.md has the settings.";

export const hookCommand: CommandDefinition<object> = {
  usage: "hook",
  description: "answer a coding agent's hook event from stdin",
  prints: [],
  unusedFlags: ["format", "output", "strict"],
  async execute({ truegreen, flags, request: { signal }, fail }) {
    // Agents take exit 2 as an order to keep working, so a hook that fails must never give it.
    const warn = (error: TruegreenError): ExitCode => {
      fail(error);
      return 1;
    };
    let event: unknown;
    try {
      event = JSON.parse(await readEvent(signal));
    } catch (error) {
      return warn({
        code: "bad-event",
        message: `Cannot read the hook event: ${(error as Error).message}`,
        hint: HINT,
      });
    }
    const { since, timeout, cwd } = flags;
    const reply = await truegreen.hook({ event, since, timeout, signal, followAgent: cwd === undefined });
    if (reply.isErr()) return warn(reply.error);
    process.stdout.write(`${JSON.stringify(reply.value)}\n`);
    return 0;
  },
};

async function readEvent(signal: AbortSignal): Promise<string> {
  if (process.stdin.isTTY) throw new Error("stdin is a terminal.");
  const { addAbortSignal } = await import("node:stream");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of addAbortSignal(signal, process.stdin) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMIT_MB * 1024 * 1024) throw new Error(`it is larger than ${LIMIT_MB} MB.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
