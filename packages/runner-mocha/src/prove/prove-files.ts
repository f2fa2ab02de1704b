import { createRequire } from "node:module";
import path from "node:path";
import { types } from "node:util";
import { FileProver, testErrorOf } from "@truegreen/runner-kit/proving";
import type { Command, Mocha, MochaClass } from "../mocha-internals.js";
import type { Assignment } from "./dispatch.js";
import { MochaRound, type TestFile } from "./mocha-round.js";
import { readSurvey } from "./survey.js";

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

/** What a round leaves behind, such as a server that was never closed, goes only with the process. */
const MOST_ROUNDS = 400;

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
 * Begins the first file's first round at once, because the modules of `--require` load next. Gives the function that goes on
 * from there, once Mocha has read its options.
 */
export function proveFiles(
  Class: MochaClass,
  command: Command,
  directory: string,
  { surveyFile, positions }: Required<Assignment>,
): (mocha: Mocha) => Promise<void> {
  const { files } = readSurvey(surveyFile);
  const testFileAt = (position = 0): TestFile => ({
    file: files[position]?.file ?? "",
    loads: files.filter(({ isShared }, at) => isShared || at === position).map(({ file }) => file),
  });
  let testFile = testFileAt(positions[0]);
  let prover = new FileProver(directory, testFile.file);
  const start = { env: { ...process.env }, cwd: process.cwd(), modules: new Set(Object.keys(cache)) };
  let rounds = 0;
  let loaded = "";
  /** The test files that have been seen to load as CommonJS. One that throws as it loads leaves no trace. */
  const required = new Set<string>();
  function begin(): MochaRound {
    rounds++;
    loaded = testFile.file;
    return new MochaRound(prover.beginRound({ global: globalThis }), Class, testFile);
  }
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
  function canReload(): boolean {
    if (loaded in cache) required.add(loaded);
    return (
      rounds < MOST_ROUNDS &&
      required.has(loaded) &&
      !ownModules().some((file) => types.isModuleNamespaceObject(cache[file]?.exports))
    );
  }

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

  async function reloadWhileWanted({ options }: Mocha): Promise<void> {
    while (canReload() && prover.wantsRound("warm")) {
      reset();
      current = begin();
      await current.run(async () => ({
        ...options,
        ...(await command.handleRequires(options.require)),
        ...FOR_PROOF,
      }));
    }
  }

  return async (mocha) => {
    await current.run(() => ({ ...mocha.options, ...FOR_PROOF }));
    await reloadWhileWanted(mocha);
    // Mocha and the libraries take longer to load than most files take to run, so the next file goes on here.
    for (const position of positions.slice(1)) {
      if (!canReload() || prover.wantsRound("fresh")) return;
      prover.close();
      testFile = testFileAt(position);
      prover = new FileProver(directory, testFile.file);
      prover.isShared = true;
      await reloadWhileWanted(mocha);
    }
  };
}
