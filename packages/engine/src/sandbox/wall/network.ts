import dgram from "node:dgram";
import net from "node:net";
import os from "node:os";
import { setImmediate } from "node:timers";
import { harmedBy } from "./files.js";
import { intercept, type Call } from "./intercept.js";
import { listeningPorts } from "./listening-ports.js";
import { exists, isWritable, locate, orUndefined } from "./locations.js";
import type { WallPlan } from "./plan.js";
import type { Records } from "./records.js";

interface Address {
  path?: string | null;
  host?: string | null;
  port?: number | string;
}

const soon = setImmediate;
const { hostname, networkInterfaces } = os;
const LOOPBACK = /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|[0:]+1?)$/i;
/** Abstract sockets and Windows pipes have names, but no file. */
const isNameOnly = (path: string) => /^(\0|\\\\[.?]\\pipe)/.test(path);

const isThisMachine = (host: string) =>
  LOOPBACK.test(host) ||
  host === hostname() ||
  Object.values(orUndefined(networkInterfaces) ?? {}).some((list) =>
    list?.some(({ address }) => address === host),
  );

/** `connect` and `listen` take options, a path, or a port and a host. Node passes them on to itself in an array. */
function addressIn([first, second]: unknown[]): Address {
  if (Array.isArray(first)) return addressIn(first);
  if (typeof first === "object") return first ?? {};
  if (typeof first === "string" && Number.isNaN(Number(first))) return { path: first };
  return { port: first as number, host: typeof second === "string" ? second : undefined };
}

/** Lets the tests connect to their own servers and to those that the user named, and to no other. */
export function guardNetwork(plan: WallPlan, records: Records): void {
  const refuse = (target: string, code = "ECONNREFUSED") => records.refuse({ act: "connect", target }, code);

  function checkPath(path: string): Error | undefined {
    if (isNameOnly(path)) return records.isRegistered(`socket ${path}`) ? undefined : refuse(path);
    const location = locate(path, true);
    const isNamed = plan.services.some((service) => locate(service, true) === location);
    return isNamed || isWritable(location, plan) || !exists(location) ? undefined : refuse(location);
  }

  function checkPort(protocol: "tcp" | "udp", host: string, port: number): Error | undefined {
    const target = `${net.isIPv6(host) ? `[${host}]` : host}:${port}`;
    const isLocal = isThisMachine(host);
    const isNamed = plan.services.some((service) => {
      const [, name = "", number] = /^\[?(.*?)\]?:(\d+)$/.exec(service) ?? [];
      return (
        Number(number) === port &&
        (name.toLowerCase() === host.toLowerCase() || (isLocal && isThisMachine(name)))
      );
    });
    // Node itself rejects a port that is no number.
    if (isNamed || !(port >= 0 && port < 65536)) return undefined;
    if (!isLocal) return refuse(target, net.isIP(host) ? "ECONNREFUSED" : "ENOTFOUND");

    const isOwn = records.isRegistered(`${protocol} ${port}`);
    const isOutsiders = protocol === "tcp" && plan.outsidePorts?.includes(port) === true;
    if (plan.hasPrivateNetwork) return isOwn || !isOutsiders ? undefined : refuse(target);
    if (isOwn && !isOutsiders) return undefined;
    // A test may well expect a closed port to refuse it. The wall then changes nothing, so there is nothing to record.
    const isClosed = protocol === "tcp" && listeningPorts()?.includes(port) === false;
    const facts = { code: "ECONNREFUSED", syscall: "connect", address: host, port };
    return isClosed ? Object.assign(new Error(`connect ECONNREFUSED ${target}`), facts) : refuse(target);
  }

  // HTTP, TLS, HTTP/2 and `fetch` all end here.
  intercept(net.Socket.prototype, "connect", (proceed, args, self) => {
    const { path, host, port } = addressIn(args);
    const error = path ? checkPath(path) : checkPort("tcp", host || "localhost", Number(port));
    if (!error) return proceed(...args);
    // While a socket is connecting, writes wait for the outcome.
    const socket = Object.assign(self as net.Socket, { connecting: true });
    soon(() => socket.destroy(error));
    return socket;
  });

  intercept(net.Server.prototype, "listen", (proceed, args, self) => {
    const server = self as net.Server;
    const { path } = addressIn(args);
    const target = path && !isNameOnly(path) ? harmedBy(path, "replace", plan) : undefined;
    if (target !== undefined) {
      const error = records.refuse({ act: "change", target }, "EACCES");
      soon(() => server.emit("error", error));
      return server;
    }
    const register = () => {
      const address = server.address();
      if (address)
        records.register(typeof address === "string" ? `socket ${address}` : `tcp ${address.port}`);
    };
    const result = proceed(...args);
    // With no host to look up, the port is bound at once, and supertest uses it before the event.
    if (server.listening) register();
    else server.prependOnceListener("listening", register);
    return result;
  });

  intercept(dgram.Socket.prototype, "bind", (proceed, args, self) => {
    const socket = self as dgram.Socket;
    socket.prependOnceListener("listening", () => records.register(`udp ${socket.address().port}`));
    return proceed(...args);
  });
  for (const name of ["connect", "send"]) {
    intercept(dgram.Socket.prototype, name, (proceed, args, self) => {
      const socket = self as dgram.Socket;
      const isConnected = orUndefined(() => socket.remoteAddress()) !== undefined;
      // `send` has its message first, and may have an offset and a length next.
      const [port, host] = args.slice(
        name === "connect" ? 0 : typeof args[2] === "number" && args[3] ? 3 : 1,
      );
      const error = isConnected
        ? undefined
        : checkPort("udp", (typeof host === "string" && host) || "localhost", Number(port));
      if (!error) return proceed(...args);
      // A datagram that is lost raises no error, unless a callback asks.
      const callback = args.at(-1);
      if (typeof callback === "function") soon(() => (callback as Call)(error));
      return undefined;
    });
  }
}
