import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { Truegreen } from "@truegreen/sdk";
import { objectionTo } from "./malformed.js";
import { createServer, type Defaults } from "./tools.js";

/** Serves one client until it closes stdin or the signal fires. Either stops the work in hand. */
export async function serve(truegreen: Truegreen, defaults: Defaults, signal: AbortSignal): Promise<void> {
  const wellFormed = new PassThrough();
  const transport = new StdioServerTransport(wellFormed, process.stdout);
  const connection = serveStdio(() => createServer(truegreen, defaults), {
    transport,
    onerror: ({ message }) => process.stderr.write(`truegreen mcp: ${message}\n`),
  });
  for await (const line of createInterface({ input: process.stdin, signal })) {
    if (!line.trim()) continue;
    const objection = objectionTo(line);
    if (objection) process.stdout.write(`${JSON.stringify(objection)}\n`);
    else wellFormed.write(`${line}\n`);
  }
  await connection.close();
  process.stdin.destroy();
}
