import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { SHARED } from "@truegreen/core/trials";
import { claimProcess, isSelected, type Session } from "@truegreen/runner-kit";
import { FileProver, proofSettings } from "@truegreen/runner-kit/proving";
import { readSurvey } from "./survey.js";

/** What a process that the dispatcher starts is to do: write the survey, or prove some of the files in it. */
export interface Assignment {
  surveyFile: string;
  /** Their positions in the survey. The first is sure to be worked on, and the others as far as the process lasts. */
  positions?: number[];
}

const ASSIGNMENT = "TRUEGREEN_MOCHA";

export function takeAssignment(): Assignment | undefined {
  const text = process.env[ASSIGNMENT];
  Reflect.deleteProperty(process.env, ASSIGNMENT);
  return text ? (JSON.parse(text) as Assignment) : undefined;
}

/** Starts processes for as long as a test file wants one. Then ends this process. */
export async function dispatch(session: Session, version: string, env: NodeJS.ProcessEnv): Promise<never> {
  const log = claimProcess(session, { name: "mocha", version });
  const { directory } = proofSettings(session);
  const args = [...process.execArgv, ...process.argv.slice(1)];
  const start = async (assignment: Assignment, stdio: "inherit" | "ignore", more = {}) => {
    const own = { ...env, ...more, [ASSIGNMENT]: JSON.stringify(assignment) };
    await once(spawn(process.execPath, args, { env: own, stdio }), "exit");
  };

  // A proof starts the script several times, and the script may start Mocha with several sets of files.
  const key = createHash("sha256").update(JSON.stringify([process.cwd(), args]));
  const surveyFile = path.join(directory, `mocha-${key.digest("hex").slice(0, 16)}.json`);
  // What the survey loads is no test's doing, so its report of the code that ran goes nowhere.
  if (!existsSync(surveyFile))
    await start({ surveyFile }, "inherit", { [SHARED.variable]: ` ${os.devNull}` });
  if (!existsSync(surveyFile)) process.exit(1);
  const { files, isParallel } = readSurvey(surveyFile);

  const chosen = files.flatMap(({ file, hasTests }, position) =>
    hasTests && isSelected(session, file) ? { file, position } : [],
  );
  log?.({ type: "plan", files: chosen.map(({ file }) => file) });

  async function work(share: typeof chosen): Promise<void> {
    for (const [done, { file }] of share.entries()) {
      for (let rounds = -1; ;) {
        const prover = new FileProver(directory, file);
        const isWanted = prover.roundsBegun > rounds && prover.wantsRound("fresh");
        rounds = prover.roundsBegun;
        prover.close();
        if (!isWanted) break;
        await start({ surveyFile, positions: share.slice(done).map(({ position }) => position) }, "ignore");
      }
    }
  }
  // Files that have always run one after another may share a port or a folder.
  const lanes = isParallel ? os.availableParallelism() : 1;
  await Promise.all(
    Array.from({ length: lanes }, (_, lane) => work(chosen.filter((_, at) => at % lanes === lane))),
  );
  process.exit(0);
}
