import { FileProver, testErrorOf } from "@truegreen/runner-kit/proving";
import type { Command, Mocha, MochaClass } from "../mocha-internals.js";
import type { Assignment } from "./dispatch.js";
import { MochaRound, type TestFile } from "./mocha-round.js";
import type { OwnModules } from "./own-modules.js";
import { readSurvey } from "./survey.js";

/** What the rounds need of the process that Mocha has set up. */
interface Host {
  Class: MochaClass;
  command: Command;
  ownModules: OwnModules;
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
  { Class, command, ownModules }: Host,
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
  const start = { env: { ...process.env }, cwd: process.cwd() };
  ownModules.begin();
  let rounds = 0;
  function begin(): MochaRound {
    rounds++;
    return new MochaRound(prover.beginRound({ global: globalThis }), Class, testFile);
  }
  let current = begin();

  process.on("uncaughtException", (error) => current.noteStrayError(error));
  process.once("exit", () =>
    current.finish(testErrorOf(new Error("The process ended before its tests did."))),
  );

  const canReload = () => rounds < MOST_ROUNDS && ownModules.canUnload;

  function reset(): void {
    ownModules.unload();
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
