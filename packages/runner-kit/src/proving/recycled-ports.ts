// The system keeps a closed port reserved for a minute. Tests that start a server each, repeated thousands of times,
// would use up the free ports: `listen(0)` then takes milliseconds to find one, and in the end fails.
import net from "node:net";

/** A port comes round again only after this many others, when nobody remembers it. */
const PORTS_IN_TURN = 256;
let isRecycling = false;

/** From now on, a server that asks for any free port gets one that this process has had before, where it can. */
export function recyclePorts(): void {
  if (isRecycling) return;
  isRecycling = true;
  const listen = Reflect.get(net.Server.prototype, "listen") as (...args: unknown[]) => net.Server;
  const ports: number[] = [];

  function isFree(port: number): boolean {
    const probe = new net.Server().on("error", () => undefined);
    // With no host to look up, the port is bound at once.
    const { listening } = listen.call(probe, port);
    probe.close();
    return listening;
  }

  function apply(_: unknown, server: net.Server, args: unknown[]): net.Server {
    const [first, ...rest] = args;
    if (first !== 0 && (Object(first) as net.ListenOptions).port !== 0) return listen.apply(server, args);
    const oldest = ports.length >= PORTS_IN_TURN ? ports.shift() : undefined;
    const port = oldest !== undefined && isFree(oldest) ? oldest : 0;
    listen.call(server, first === 0 ? port : { ...(first as object), port }, ...rest);
    const remember = () => ports.push((server.address() as net.AddressInfo).port);
    if (server.listening) remember();
    else server.prependOnceListener("listening", remember);
    return server;
  }
  Reflect.set(net.Server.prototype, "listen", new Proxy(listen, { apply }));
}
