import { deserializeMessage, ProtocolErrorCode } from "@modelcontextprotocol/server";

/** Far above any real request, and below the size at which the transport hangs up. */
const LONGEST_MESSAGE = 1_000_000;

/**
 * The error that answers a line which is no JSON-RPC message. The official transport drops such a line
 * without a reply, and its sender would wait for ever.
 */
export function objectionTo(line: string): object | undefined {
  const objection = (code: number, message: string, id?: unknown) => ({
    jsonrpc: "2.0",
    id: typeof id === "string" || typeof id === "number" ? id : null,
    error: { code, message },
  });
  if (line.length > LONGEST_MESSAGE) {
    return objection(ProtocolErrorCode.InvalidRequest, "The message is longer than 1 MB.");
  }
  try {
    deserializeMessage(line);
    return undefined;
  } catch (error) {
    if (error instanceof SyntaxError) {
      return objection(ProtocolErrorCode.ParseError, `The line is not JSON: ${error.message}`);
    }
    const { id } = Object(JSON.parse(line)) as { id?: unknown };
    const shape = 'A request is one object with jsonrpc "2.0", an id, a method, and params as an object.';
    return objection(ProtocolErrorCode.InvalidRequest, shape, id);
  }
}
