import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import os from "node:os";
import { withdraw, type Session } from "@truegreen/runner-kit";
import { exitCleanly, FileProver, proofSettings } from "@truegreen/runner-kit/proving";
import { exitAfterTests } from "../exit-after-tests.js";
import { listenToNode } from "../listen-to-node.js";
import { onTestsStream } from "../tests-stream.js";
import { onRootTest } from "./node-internals.js";
import { runRound } from "./run-round.js";

/** Marks a process that runs one round for another, which starts the next. */
const FOLLOW_UP = "TRUEGREEN_FOLLOW_UP";
/** How long an open handle may keep a round's process alive. A file has many rounds, and each would wait. */
const PATIENCE_SECONDS = 2;

/** ES modules cannot be loaded twice, so each round has a process of its own. Tests still repeat in place. */
export function proveWithNode(session: Session): void {
  const directory = proofSettings(session).directory;
  const env = { ...process.env, NODE_TEST_CONTEXT: "child-v8", [FOLLOW_UP]: "1" };
  const args = [...process.execArgv, ...process.argv.slice(1)];
  const cwd = process.cwd();

  function runFurtherRounds(file: string): void {
    for (let rounds = -1; ;) {
      const prover = new FileProver(directory, file);
      const isWanted = prover.roundsBegun > rounds && prover.wantsRound("fresh");
      rounds = prover.roundsBegun;
      prover.close();
      if (!isWanted) return;
      spawnSync(process.execPath, args, { env, cwd, stdio: "ignore" });
    }
  }

  if (process.env.NODE_TEST_CONTEXT) {
    const file = realpathSync(process.argv[1] ?? "");
    const isFollowUp = FOLLOW_UP in process.env;
    Reflect.deleteProperty(process.env, FOLLOW_UP);
    withdraw(session);
    onTestsStream(() => exitAfterTests(() => undefined, file, PATIENCE_SECONDS));
    runRound(new FileProver(directory, file).beginRound({ global: globalThis }), () => {
      if (!isFollowUp) runFurtherRounds(file);
    });
    return;
  }

  // `node file.js` shows itself to be a test only after its imports have run, too late for a round.
  listenToNode(session, () => {
    if (!process.argv[1] || process.execArgv.includes("--test")) return;
    runFurtherRounds(realpathSync(process.argv[1]));
    process.exit(0);
  });
  if (!process.execArgv.includes("--test")) return;
  exitCleanly();
  if (process.execArgv.some((flag) => flag.startsWith("--test-concurrency"))) return;
  onRootTest((root) => {
    Object.defineProperty(root, "concurrency", {
      get: () => os.availableParallelism(),
      set: () => undefined,
    });
  });
}
