import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { orUndefined } from "./locations.js";

const { readFileSync } = fs;
const run = execFileSync;

/** The TCP ports on which a server listens. Undefined where the system does not tell. */
export function listeningPorts(): number[] | undefined {
  if (process.platform === "darwin") {
    const table = orUndefined(() => run("/usr/sbin/netstat", ["-an", "-p", "tcp"], { encoding: "utf8" }));
    return table === undefined
      ? undefined
      : Array.from(table.matchAll(/\.(\d+) +\S+ +LISTEN/g), ([, port]) => Number(port));
  }
  const [four, six = ""] = ["tcp", "tcp6"].map((name) =>
    orUndefined(() => readFileSync(`/proc/net/${name}`, "utf8")),
  );
  // Each row has the local address, the remote one, and the state, where 0A is LISTEN.
  const rows = four === undefined ? undefined : (four + six).matchAll(/:([\dA-F]{4}) \S+ 0A /g);
  return rows && Array.from(rows, ([, port = ""]) => Number.parseInt(port, 16));
}
