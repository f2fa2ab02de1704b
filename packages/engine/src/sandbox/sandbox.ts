import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { COPY_FOLDER } from "@truegreen/core/sandbox";
import { builtFile } from "../built-file.js";
import { git, isInRepository } from "../project/git.js";
import { workspaceAround } from "../project/manifest.js";
import type { Launch, Project } from "../project/project.js";
import { removeFolder } from "../project/remove-folder.js";
import { sha256 } from "../project/tree.js";
import { copyProject, type Copy, type CopyRequest } from "./copy.js";
import { withGuardedScratch, type Scratch } from "./guardian.js";
import { writeOverlay, type Overlay } from "./overlay.js";
import { findSystemWall, isNetworkNamed, SHARED_TEMP, type SystemWall } from "./system-wall.js";
import { listeningPorts } from "./wall/listening-ports.js";
import { isAtOrBelow, linkEntries, locate, orUndefined } from "./wall/locations.js";
import type { WallPlan } from "./wall/plan.js";
import { walled } from "./wall/processes.js";

export interface SandboxOptions {
  overlay?: Overlay;
  /** Lie at the same path as last time, where that is free, so that a runner's cache of compiled files holds. */
  isReused?: boolean;
  /** A folder of ours outside the sandbox in which a runner may keep that cache. */
  runnerCache?: string;
  /** Raise no wall, and keep the real home and temporary folders. Only for the user's own code, unaltered. */
  isOpen?: boolean;
}

/** A git hook exports these, and they would lead git from the copy to the real repository. */
const GIT_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

/** Lends a sandbox with a copy of the project. Whatever runs in it changes no file, process or service outside. */
export async function withSandbox<Result>(
  project: Project,
  options: SandboxOptions,
  work: (sandbox: Sandbox) => Promise<Result>,
): Promise<Result> {
  const [wall, top] = await Promise.all([
    project.config.sandbox.systemWall && !options.isOpen ? findSystemWall() : undefined,
    workspaceAround(project.root),
  ]);
  const upwards = (await isInRepository(top)) ? await git(top, "rev-parse", "--show-cdup") : undefined;
  const repository = upwards === undefined ? undefined : path.resolve(top, upwards.trim());
  return withGuardedScratch(
    (scratch) => work(new Sandbox(project, options, { scratch, wall, top, repository })),
    options.isReused ? sha256(project.root).slice(0, 6) : undefined,
  );
}

type Site = Pick<CopyRequest, "top" | "repository"> & { scratch: Scratch; wall: SystemWall | undefined };

export class Sandbox {
  /** The copy, as a project. Every command that is run for it stands behind the walls. */
  readonly project: Project;
  /** A folder for files of ours that the test processes only read. Its path is as steady as the copy's. */
  readonly directory: string;
  /** A folder for files of ours that the test processes write, apart from any folder that the tests know. */
  readonly records: string;
  /** Where a runner may keep its cache of compiled files. */
  readonly runnerCache: string;
  /** The names of the walls that stand. */
  readonly walls: string[];
  readonly #folders: Record<"copy" | "home" | "temp" | "sharedTemp", string>;
  #copy: Copy;

  constructor(
    private readonly original: Project,
    private readonly options: SandboxOptions,
    private readonly site: Site,
  ) {
    const { directory, records } = site.scratch;
    this.directory = directory;
    this.records = records;
    this.runnerCache = options.runnerCache ?? records;
    this.walls = ["node", ...(site.wall ? [site.wall.name] : [])];
    const inside = (name: string) => path.join(directory, name);
    this.#folders = {
      copy: inside("copy"),
      home: inside("home"),
      temp: inside("tmp"),
      sharedTemp: inside("shared"),
    };
    this.#copy = this.#layOut(options.overlay);
    const { root } = this.#copy;
    const outDir = path.join(root, ".truegreen");
    this.project = { ...original, root, outDir, cache: false, confine: (launch) => this.#confine(launch) };
  }

  /** The size and time of each of the project's files that was copied, ignored ones included. */
  get stamps(): ReadonlyMap<string, string> {
    return this.#copy.stamps;
  }

  get siblingStamps(): ReadonlyMap<string, string> {
    return this.#copy.siblingStamps;
  }

  /** Undoes whatever was done to the copy and the home folder. The temporary folder stays, for the runners' caches. */
  reset(overlay: Overlay | undefined = this.options.overlay): void {
    this.#copy = this.#layOut(overlay);
  }

  write(overlay: Overlay): void {
    writeOverlay(this.#folders.copy, this.#copy.root, overlay);
  }

  #layOut(overlay: Overlay = {}): Copy {
    const { copy: into, home } = this.#folders;
    for (const folder of [into, home]) removeFolder(folder);
    for (const folder of Object.values(this.#folders)) mkdirSync(folder, { recursive: true });
    // git would follow a link to its settings, and change the real ones.
    const gitSettings = path.join(home, ".gitconfig");
    writeFileSync(gitSettings, "");
    orUndefined(() => copyFileSync(path.join(os.homedir(), ".gitconfig"), gitSettings));
    linkEntries(os.homedir(), home);

    const copy = copyProject({
      ...this.site,
      project: this.original,
      into,
      leftOut: [this.directory, this.records],
    });
    writeOverlay(into, copy.root, overlay);
    return copy;
  }

  #confine(launch: Launch): Launch {
    const { wall, scratch } = this.site;
    const { services, programs, folders } = this.original.config.sandbox;
    const { copy, home, temp, sharedTemp } = this.#folders;
    const disposable = folders.map((folder) => locate(path.resolve(this.original.root, folder), true));
    const ours = [...new Set([this.records, launch.directory, this.runnerCache])];
    const writable = [copy, home, temp, ...ours.map((folder) => locate(folder, true)), ...disposable];
    const kept = wall?.hasNamespaces ? this.#neededInSharedTemp(launch.env, writable) : undefined;
    const hasPrivateNetwork = wall?.hasNamespaces === true && !isNetworkNamed(services);

    const plan: WallPlan = {
      preload: path.join(launch.directory, "wall.cjs"),
      directory: this.directory,
      copy,
      zones: Object.fromEntries([
        ...(kept ? [[SHARED_TEMP, "writable"] as const] : []),
        ...(kept ?? []).map((entry) => [entry, "read-only"] as const),
        ...writable.map((folder) => [folder, "writable"] as const),
      ]),
      kept: [path.join(this.#copy.root, "node_modules")],
      registry: path.join(launch.directory, "registry"),
      refusedActsLog: launch.refusedActsLog,
      services,
      programs,
      hasSystemWall: wall !== undefined,
      hasPrivateProcesses: wall?.hasNamespaces === true,
      hasPrivateNetwork,
      outsidePorts: listeningPorts(),
      isOpen: this.options.isOpen === true,
    };
    for (const folder of [plan.registry, ...writable]) mkdirSync(folder, { recursive: true });
    const text = JSON.stringify;
    writeFileSync(
      plan.preload,
      `require(${text(builtFile("sandbox-wall.cjs"))}).raiseWall(JSON.parse(${text(text(plan))}));\n`,
    );

    const prefix = wall?.prefix({
      writable,
      sharedTemp: kept && { folder: sharedTemp, kept },
      services,
      cwd: launch.cwd,
    });
    return {
      ...launch,
      command: [...(prefix ?? []), ...launch.command],
      env: walled({ ...this.#environment(launch.env), ...scratch.env }, plan),
      preloads: [plan.preload],
    };
  }

  #environment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    const { copy, home, temp } = this.#folders;
    const common = {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !GIT_LOCATION.test(name))),
      [COPY_FOLDER]: copy,
      // Neither manager is to go online, or to find the linked dependencies wanting.
      npm_config_update_notifier: "false",
      npm_config_prefer_offline: "true",
      pnpm_config_verify_deps_before_run: "false",
    };
    if (this.options.isOpen) return common;
    const inHome = Object.entries(env).flatMap(([name, value = ""]) =>
      /^(XDG_\w+_HOME|(LOCAL)?APPDATA|npm_config_cache)$/i.test(name) && isAtOrBelow(value, os.homedir())
        ? [[name, path.join(home, path.relative(os.homedir(), value))] as const]
        : [],
    );
    const temporary = { TMPDIR: temp, TMP: temp, TEMP: temp };
    return { ...common, ...Object.fromEntries(inHome), HOME: home, USERPROFILE: home, ...temporary };
  }

  /** Tests that name `/tmp` outright get a private one. These entries of the real one hold something that is needed. */
  #neededInSharedTemp(env: NodeJS.ProcessEnv, writable: readonly string[]): string[] | undefined {
    if (
      locate(SHARED_TEMP, true) !== SHARED_TEMP ||
      !existsSync(SHARED_TEMP) ||
      writable.includes(SHARED_TEMP)
    )
      return undefined;
    const named = Object.values(env).flatMap((value = "") => value.split(path.delimiter));
    const own = [process.execPath, builtFile("sandbox-wall.cjs"), this.directory, os.homedir()];
    const needed = [
      ...own,
      ...writable,
      ...this.#copy.sources,
      ...named,
      ...this.original.config.sandbox.services,
    ];
    const entries = needed.flatMap((file) => /^\/tmp\/[^/]+/.exec(file) ?? []);
    return [...new Set(entries)].filter((entry) => existsSync(entry));
  }
}
