import { createRequire } from "node:module";
import path from "node:path";
import { types } from "node:util";
import { FileProver, testErrorOf } from "@truegreen/runner-kit/proving";
import type { Command, Mocha, MochaClass } from "../mocha-internals.js";
import type { FileAssignment } from "./dispatch.js";
import { MochaRound } from "./mocha-round.js";

const { cache, resolve } = createRequire(import.meta.url);
/** The modules that were unloaded after a round. */
const unloaded = new Set<string>();

export function wasUnloaded(id: string): boolean {
  try {
    return unloaded.size > 0 && unloaded.has(resolve(id));
  } catch {
    // A package that only Mocha can find is not the project's own.
    return false;
  }
}

/** The rounds count the failures themselves, and nobody reads a report. */
const FOR_PROOF = {
  reporter: Object,
  parallel: false,
  bail: false,
  allowUncaught: false,
  checkLeaks: false,
  forbidOnly: false,
  forbidPending: false,
  fullTrace: true,
};

/**
 * Begins the file's first round at once, because the modules of `--require` load next. Gives the function that goes on
 * from there, once Mocha has read its options.
 */
export function proveFile(
  Class: MochaClass,
  command: Command,
  directory: string,
  assignment: FileAssignment,
): (mocha: Mocha) => Promise<void> {
  const prover = new FileProver(directory, assignment.file);
  const start = { env: { ...process.env }, cwd: process.cwd(), modules: new Set(Object.keys(cache)) };
  const begin = () => new MochaRound(prover.beginRound({ global: globalThis }), Class, assignment);
  let current = begin();

  process.on("uncaughtException", (error) => current.noteStrayError(error));
  process.once("exit", () =>
    current.finish(testErrorOf(new Error("The process ended before its tests did."))),
  );

  const ownModules = () =>
    Object.keys(cache).filter(
      (file) =>
        !start.modules.has(file) && !file.split(path.sep).includes("node_modules") && !file.endsWith(".node"),
    );
  /** An ES module cannot be loaded twice, so a file that has one takes a process for each round. */
  const canReload = () =>
    assignment.file in cache &&
    !ownModules().some((file) => types.isModuleNamespaceObject(cache[file]?.exports));

  function reset(): void {
    for (const file of ownModules()) {
      Reflect.deleteProperty(cache, file);
      unloaded.add(file);
    }
    for (const name of Object.keys(process.env))
      if (!(name in start.env)) Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, start.env);
    process.chdir(start.cwd);
  }

  return async ({ options }) => {
    await current.run(() => ({ ...options, ...FOR_PROOF }));
    while (canReload() && prover.wantsRound("warm")) {
      reset();
      current = begin();
      await current.run(async () => ({
        ...options,
        ...(await command.handleRequires(options.require)),
        ...FOR_PROOF,
      }));
    }
  };
}
