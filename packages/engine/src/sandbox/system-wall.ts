import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { findProgram } from "../project/programs.js";
import { runProcess } from "../execution/run-process.js";
import { withScratch } from "../project/scratch.js";
import { listeningPorts } from "./wall/listening-ports.js";
import { locate, orUndefined } from "./wall/locations.js";

/** What a command may see and change behind the system's wall. All else is read-only. */
export interface Enclosure {
  writable: readonly string[];
  /** A folder that takes the place of `/tmp`, with the entries of the real one that must stay in sight. */
  sharedTemp?: { folder: string; kept: readonly string[] };
  /** The services that the user named. With none, the network is private. */
  services: readonly string[];
  cwd: string;
}

/** The wall that the operating system offers. It also holds for native addons and for programs other than Node. */
export interface SystemWall {
  name: "bubblewrap" | "namespaces" | "sandbox-exec";
  /** Whether the command gets processes, a network and a `/tmp` of its own, as opposed to rules about the shared ones. */
  hasNamespaces: boolean;
  /** The words to put before a command. */
  prefix(enclosure: Enclosure): string[];
}

export const SHARED_TEMP = "/tmp";
export const isNetworkNamed = (services: readonly string[]): boolean =>
  !services.every((one) => path.isAbsolute(one));

const bubblewrap = (program: string): SystemWall => ({
  name: "bubblewrap",
  hasNamespaces: true,
  prefix: ({ writable, sharedTemp, services, cwd }) => [
    ...[program, "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
    ...["--unshare-pid", "--unshare-ipc", "--die-with-parent"],
    ...(isNetworkNamed(services) ? [] : ["--unshare-net"]),
    ...(sharedTemp ? ["--bind", sharedTemp.folder, SHARED_TEMP] : []),
    ...(sharedTemp?.kept ?? []).flatMap((entry) => ["--ro-bind-try", entry, entry]),
    ...writable.flatMap((folder) => ["--bind", folder, folder]),
    ...outsideSockets(services, sharedTemp).flatMap((socket) => ["--ro-bind", "/dev/null", socket]),
    ...["--chdir", cwd, "--"],
  ],
});

/** What bubblewrap does, with the tools of util-linux. The words are pairs of a step and a path, then the command. */
const NAMESPACE_SCRIPT = `set -e
own=$PATH PATH=$PATH:/usr/sbin:/usr/bin:/sbin:/bin
while read -r _ _ _ _ point options _; do
  case $point in *\\\\*) point=$(printf %b "$(printf %s "$point" | sed 's/\\\\/&0/g')") ;; esac
  case $point in /proc|/proc/*|/dev|/dev/pts) continue ;; esac
  case $options in ro*) ;; *) [ ! -e "$point" ] || mount -o "remount,bind,ro\${options#rw}" "$point" ;; esac
done <<END
$(cat /proc/self/mountinfo)
END
[ ! -d /dev/shm ] || mount -t tmpfs tmpfs /dev/shm
while [ "$1" != -- ]; do
  case $1 in
    write) mount --bind "$2" "$2"; mount -o remount,bind,rw "$2" ;;
    temp) temp=$2; mount --bind "$2" "$2"; mount -o remount,bind,rw "$2" ;;
    keep) [ ! -d "$2" ] || { mkdir -p "$temp/\${2##*/}"; mount --rbind "$2" "$temp/\${2##*/}"; } ;;
    cover) mount --rbind "$temp" "$2" ;;
    hide) mount --bind /dev/null "$2" ;;
    loopback) ip link set "$2" up ;;
    enter) cd "$2" ;;
  esac
  shift 2
done
shift
PATH=$own exec "$@"`;

const namespaces = (program: string): SystemWall => ({
  name: "namespaces",
  hasNamespaces: true,
  prefix: ({ writable, sharedTemp, services, cwd }) => [
    ...[program, "--map-root-user", "--mount", "--pid", "--ipc", "--fork", "--kill-child", "--mount-proc"],
    ...(isNetworkNamed(services) ? [] : ["--net"]),
    ...["/bin/sh", "-c", NAMESPACE_SCRIPT, "sh"],
    ...(isNetworkNamed(services) ? [] : ["loopback", "lo"]),
    ...writable.flatMap((folder) => ["write", folder]),
    ...(sharedTemp
      ? [
          "temp",
          sharedTemp.folder,
          ...sharedTemp.kept.flatMap((entry) => ["keep", entry]),
          "cover",
          SHARED_TEMP,
        ]
      : []),
    ...outsideSockets(services, sharedTemp).flatMap((socket) => ["hide", socket]),
    ...["enter", cwd, "--"],
    // The tests run as their own user again, below a first process that collects orphans.
    ...[
      program,
      `--map-user=${process.getuid?.() ?? 0}`,
      `--map-group=${process.getgid?.() ?? 0}`,
      "--fork",
      "--",
    ],
  ],
});

const sandboxExec = (program: string): SystemWall => ({
  name: "sandbox-exec",
  hasNamespaces: false,
  prefix({ writable, services }) {
    const text = JSON.stringify;
    const folders = writable.map((folder) => `(subpath ${text(folder)})`).join(" ");
    const sockets = services
      .filter((one) => path.isAbsolute(one))
      .map((one) => `(literal ${text(locate(one, true))})`);
    const network = [
      `(deny network-outbound) (allow network-outbound (remote ip "localhost:*") ${folders} ${sockets.join(" ")})`,
      ...(listeningPorts() ?? []).map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`),
    ];
    const profile = [
      "(version 1) (allow default)",
      `(deny file-write*) (allow file-write* (subpath "/dev") ${folders})`,
      "(deny signal) (allow signal (target same-sandbox))",
      ...(isNetworkNamed(services) ? [] : network),
    ];
    return [program, "-p", profile.join("\n")];
  },
});

/** A read-only disk does not stop a connection to a socket on it, such as Docker's or a database's. */
function outsideSockets(services: readonly string[], sharedTemp: Enclosure["sharedTemp"]): string[] {
  const bound = orUndefined(() => readFileSync("/proc/net/unix", "utf8"))?.match(/(?<= )\/.*$/gm) ?? [];
  // A socket that was mounted into a container is not in that list.
  const entriesOf = (folder: string) =>
    orUndefined(() => readdirSync(folder))?.map((name) => `${folder}/${name}`) ?? [];
  const mounted = entriesOf("/run").flatMap((entry) => [entry, ...entriesOf(entry)]);
  const named = services.map((service) => locate(service, true));
  const isInSight = (socket: string) =>
    !sharedTemp ||
    !socket.startsWith(`${SHARED_TEMP}/`) ||
    sharedTemp.kept.some((entry) => socket.startsWith(`${entry}/`));
  return [...new Set([...bound, ...mounted].map((socket) => locate(socket, true)))].filter(
    (socket) =>
      !named.includes(socket) &&
      !socket.startsWith("/dev/") &&
      isInSight(socket) &&
      orUndefined(() => statSync(socket))?.isSocket(),
  );
}

const CANDIDATES = { bwrap: bubblewrap, unshare: namespaces, "sandbox-exec": sandboxExec };
const TRIAL_MS = 10_000;

/** The first wall that this system has, and that is seen to stop a write. Many containers allow none. */
export async function findSystemWall(): Promise<SystemWall | undefined> {
  for (const [name, wallOf] of Object.entries(CANDIDATES)) {
    const program = findProgram(name);
    if (program && (await holds(wallOf(program)))) return wallOf(program);
  }
  return undefined;
}

const holds = (wall: SystemWall) =>
  withScratch(async (outside) => {
    const inside = path.join(outside, "inside");
    mkdirSync(inside);
    const prefix = wall.prefix({ writable: [inside], services: [], cwd: inside });
    const command = [...prefix, "/bin/sh", "-c", "true >mark; true >../mark"];
    await runProcess({ command, cwd: inside, env: process.env, timeoutMs: TRIAL_MS });
    return existsSync(path.join(inside, "mark")) && !existsSync(path.join(outside, "mark"));
  });
