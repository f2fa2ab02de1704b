import { withdraw, type Session } from "@truegreen/runner-kit";
import { proofSettings } from "@truegreen/runner-kit/proving";
import { loadFilesBy, onCommand, onMocha, type Mocha, type MochaClass } from "../mocha-internals.js";
import { dispatch, takeAssignment } from "./dispatch.js";
import { OwnModules } from "./own-modules.js";
import { proveFiles } from "./prove-files.js";
import { survey } from "./survey.js";

/**
 * Mocha loads all files into one process, and a proof needs each file alone. So the process that the script starts
 * loads none of the project's code. It starts Mocha's command again: once to survey the files, and then to prove them.
 */
export function proveWithMocha(session: Session): void {
  const { directory } = proofSettings(session);
  const env = { ...process.env };
  let loaded: { Class: MochaClass; version: string } | undefined;
  onMocha((Class, version) => (loaded ??= { Class, version }));
  const ownModules = new OwnModules();
  loadFilesBy((id, mochasWay) => ownModules.load(id, mochasWay));

  onCommand((command) => {
    const original = { ...command };
    command.handleRequires = async (modules) => {
      const assignment = takeAssignment();
      if (!loaded) return original.handleRequires(modules);
      if (!assignment) return dispatch(session, loaded.version, env);
      withdraw(session);
      const { surveyFile, positions } = assignment;
      const work = positions
        ? proveFiles({ Class: loaded.Class, command: original, ownModules }, directory, {
            surveyFile,
            positions,
          })
        : (mocha: Mocha) => survey(mocha, surveyFile);
      onFilesFound(loaded.Class, work);
      return original.handleRequires(modules);
    };
    command.runMocha = (mocha, options) =>
      original.runMocha(mocha, { ...options, watch: false, parallel: false });
  });
}

/** Takes over where Mocha would load its files, and ends the process when the work is done. */
function onFilesFound({ prototype }: MochaClass, work: (mocha: Mocha) => Promise<void>): void {
  const { loadFilesAsync } = prototype;
  const exit = process.exit.bind(process);
  prototype.loadFilesAsync = async function () {
    prototype.loadFilesAsync = loadFilesAsync;
    await work(this);
    exit(0);
  };
}
