import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export type Handler = (response: ServerResponse) => void;

export const respond =
  (status: number, body: object | string, headers: Record<string, string> = {}): Handler =>
  (response) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(typeof body === "string" ? body : JSON.stringify(body));

/** A server on a free loopback port that answers with these handlers in turn, and repeats the last. */
export async function serve(...handlers: Handler[]) {
  const requests: { url: string; headers: IncomingHttpHeaders; body; at: number }[] = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const handler = handlers[requests.length] ?? handlers.at(-1);
    requests.push({ url: request.url, headers: request.headers, body, at: performance.now() });
    handler(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
