import { createRequire } from "node:module";
import { handOver } from "@truegreen/runner-kit/internal";
import { FileProver, PROOF_VARIABLE, testErrorOf, type Round } from "@truegreen/runner-kit/proving";
import { circusHandler, type Environment } from "./circus-handler.js";

interface Config {
  runner: string;
  rootDir: string;
  displayName?: { name: string };
  testEnvironment: string;
  truegreenWraps: { runtime?: string; testRunner: string };
}
type RuntimeArguments = [Config, Environment, resolver: unknown, unknown, unknown, unknown, testPath: string];
type FrameworkArguments = [globalConfig: object, Config, Environment, runtime: unknown, testPath: string];
type FileResult = { testExecError?: { message: string; stack?: string } };
interface JestRunner {
  runTests(tests: object[], watcher: object, options: { serial: boolean }): Promise<void>;
}

const WATCHER = { isInterrupted: () => false };
const ignore = () => undefined;
const directory = process.env[PROOF_VARIABLE] ?? "";
/** The file that this worker is on. */
let current: { prover: FileProver; round: Round; resolver: unknown } | undefined;
let isRepeating = false;

function load(id: string, from: string): unknown {
  const loaded = createRequire(from)(id) as { default?: unknown };
  return loaded.default ?? loaded;
}

/** Stands in for Jest's runtime class, because that is made before set-up files load any production code. */
export function provingRuntime(...args: RuntimeArguments): object {
  const [config, environment, resolver, , , , testPath] = args;
  if (!isRepeating) current?.prover.close();
  const project = config.displayName?.name ?? config.testEnvironment.replace(/.*node_modules/, "");
  const prover = isRepeating && current ? current.prover : new FileProver(directory, testPath, project);
  const round = prover.beginRound({ global: environment.global, process: environment.global.process });
  current = { prover, round, resolver };
  handOver("jest-framework", runFile);
  const Runtime = load(config.truegreenWraps.runtime ?? "jest-runtime", config.runner);
  return new (Runtime as new (...args: RuntimeArguments) => object)(...args);
}

/** Stands in for jest-circus. After the round that Jest asked for, it runs the further ones in the same worker. */
async function runFile(...[globalConfig, config, environment, runtime, testPath]: FrameworkArguments) {
  if (!current) throw new Error("Jest started a test file without its runtime.");
  const { prover, round, resolver } = current;
  environment.handleTestEvent = circusHandler(round, environment);
  const circus = load(config.truegreenWraps.testRunner, config.runner) as (
    ...args: FrameworkArguments
  ) => Promise<FileResult>;

  const outcome = circus(globalConfig, config, environment, runtime, testPath);
  round.finish(await outcome.then(fileFailure, testErrorOf));
  // Broken code may leave promises and timers that fail between two rounds. Jest 29 drops these listeners in each.
  for (const event of ["unhandledRejection", "uncaughtException"])
    process.off(event, ignore).on(event, ignore);
  if (isRepeating) return outcome;

  isRepeating = true;
  const Runner = load(config.runner, config.runner) as new (
    globalConfig: object,
    context: object,
  ) => JestRunner;
  while (prover.wantsRound("warm")) {
    const last: Round = current.round;
    await new Runner(globalConfig, {}).runTests(
      [{ path: testPath, context: { config, resolver } }],
      WATCHER,
      {
        serial: true,
      },
    );
    if (current.round === last) break;
    current.round.finish({ kind: "error", message: "A set-up file failed." });
  }
  isRepeating = false;
  return outcome;
}

const fileFailure = ({ testExecError: error }: FileResult) =>
  error && testErrorOf(new Error(error.message || error.stack));
