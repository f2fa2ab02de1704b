import fs from "node:fs";
import path from "node:path";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import type { Watch, WatchLine, WatchPlan } from "@truegreen/core/sandbox";
import { takeParentsGroup, watchChildren } from "./children.js";
import { watchFiles, type Note } from "./files.js";

// Taken at load, before a test can replace them.
const { closeSync, openSync, writeSync } = fs;
const { stringify } = JSON;
const now = process.hrtime.bigint.bind(process.hrtime);
const INSTALLED = /[\\/](node_modules|\.git|\.yarn)([\\/]|$)/;

const newId = () => `${process.pid}-${now().toString(36)}`;

class Group {
  readonly #seen = new Set<string>();
  #descriptor: number | undefined;

  constructor(
    readonly name: string,
    private readonly directory: string,
  ) {}

  /** Each line is written at once, because runners kill their workers. */
  add(line: WatchLine): void {
    const text = `${stringify(line)}\n`;
    if (this.#seen.has(text)) return;
    this.#seen.add(text);
    try {
      const head = this.#descriptor === undefined ? `${stringify(["group", this.name])}\n` : "";
      writeSync((this.#descriptor ??= openSync(path.join(this.directory, newId()), "a")), head + text);
    } catch {
      // The run is over, or a test has put a file system of its own in place. Neither may fail a test.
    }
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}

/** Starts to watch this thread, and the threads and processes that it starts. */
export function startWatch(plan: WatchPlan): Watch {
  const parent = takeParentsGroup(plan);
  // A thread that was given no variables of its own, such as a module loader's, works for the one that started it.
  const joined = parent === undefined ? (getEnvironmentData(plan.variable) as string | undefined) : undefined;
  const outermost = new Group(joined ?? `${parent ?? ""}/${newId()}`, plan.directory);
  let current = outermost;
  const enter = (group: Group) => setEnvironmentData(plan.variable, (current = group).name);
  enter(outermost);

  const isIn = (file: string, folder: string) => file === folder || file.startsWith(folder + path.sep);
  const note: Note = (given, judge, isListed = false) => {
    const file = path.resolve(given);
    if (!isIn(file, plan.folder) || INSTALLED.test(file.slice(plan.folder.length))) return;
    if (plan.ours.some((folder) => isIn(file, folder))) return;
    const act = typeof judge === "string" ? judge : judge(file);
    if (act) current.add([act, isListed ? `${file}/` : file]);
  };
  watchFiles(note);
  watchChildren(plan, note, { group: () => current.name, onEscape: () => current.add(["escape", ""]) });

  return {
    beginGroup(testFile) {
      const group = new Group(`${outermost.name}/${newId()}`, plan.directory);
      enter(group);
      note(testFile, "load");
      return () => {
        enter(outermost);
        group.close();
      };
    },
  };
}
