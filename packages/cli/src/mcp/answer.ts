import type { CallToolResult, ServerContext } from "@modelcontextprotocol/server";
import type { Brief, Operation, Outcome, ProgressEvent } from "@truegreen/sdk";

/** Clients give up on a call that falls silent. */
const HEARTBEAT_MS = 2000;

/** Does one tool's work, with the client's cancellation and progress. A red result is an answer, not an error. */
export async function answer(
  { mcpReq: call }: ServerContext,
  work: (operation: Operation) => Promise<Awaited<Outcome<Brief>>>,
): Promise<CallToolResult> {
  const progressToken = call._meta?.progressToken;
  let phase = "";
  let message = "Waiting to start";
  // Each step counts from nothing, and the protocol's number may only rise.
  let progress = 0;

  function report(): void {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    // The client may have gone.
    call.notify({ method: "notifications/progress", params }).catch(() => undefined);
  }

  function onEvent(event: ProgressEvent): void {
    if (event.type !== "progress") return;
    message = event.total ? `${event.message} (${event.done ?? 0}/${event.total})` : event.message;
    if (event.message !== phase) report();
    phase = event.message;
  }

  const heartbeat = setInterval(report, HEARTBEAT_MS);
  const result = await work({ signal: call.signal, onEvent }).finally(() => clearInterval(heartbeat));
  return result.match(
    (brief) => ({ content: [{ type: "text", text: JSON.stringify(brief) }], structuredContent: brief }),
    (error) => ({
      content: [{ type: "text", text: `${error.code}: ${error.message}\n${error.hint}` }],
      isError: true,
    }),
  );
}
