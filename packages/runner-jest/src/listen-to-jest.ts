import Module, { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import {
  claimProcess,
  COVERAGE_UNCHECKED,
  exitWhenDone,
  handOver,
  isNarrowed,
  SELF_NARROWED,
  withdraw,
  type EventLog,
  type Session,
} from "@truegreen/runner-kit/internal";
import { reporterClass } from "./reporter.js";
import { sequencerClass } from "./sequencer.js";

/** What `readConfigs` gives: the settings of the run, and of each project. */
export interface JestConfigs {
  globalConfig: Record<string, unknown> & { reporters?: unknown[]; testSequencer: string };
  configs: Record<string, unknown>[];
}

type ReadConfigs = (argv: Record<string, unknown>, ...rest: unknown[]) => Promise<JestConfigs>;
type Load = (request: string, parent: { filename?: string } | undefined, ...rest: unknown[]) => unknown;

const RUNS_NO_TESTS = ["clearCache", "showConfig", "listTests", "collectTests"];
const entry = (name: string) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

/**
 * Joins Jest where it has read its configuration. A `--reporters` flag would replace the project's own
 * reporters, and would miss wrappers that build Jest's arguments themselves.
 */
export function listenToJest(
  session: Session,
  adjust: (configs: JestConfigs, log: EventLog) => JestConfigs = (configs) => configs,
): void {
  const loader = Module as unknown as { _load: Load };
  const load = loader._load.bind(Module);
  loader._load = (request, parent, ...rest) => {
    const loaded = load(request, parent, ...rest);
    const from = parent?.filename ?? "";
    if (request === "@jest/core" && /[\\/]jest-cli[\\/]/.test(from)) return endingAfterRun(loaded, () => log);
    if (request !== "jest-config" || !/[\\/]@jest[\\/]core[\\/]/.test(from)) return loaded;
    const original = loaded as { readConfigs: ReadConfigs };
    const readConfigs: ReadConfigs = async (argv, ...others) => {
      const log = RUNS_NO_TESTS.some((flag) => argv[flag]) ? undefined : logFor(from);
      const configs = await original.readConfigs(argv, ...others);
      return log ? adjust(await withListener(configs, session, log), log) : configs;
    };
    return Object.create(original, { readConfigs: { value: readConfigs } }) as unknown;
  };

  let log: EventLog | undefined;
  function logFor(core: string): EventLog | undefined {
    const { version } = createRequire(core)("@jest/core/package.json") as { version: string };
    withdraw(session);
    return (log ??= claimProcess(session, { name: "jest", version }));
  }
}

/** Reporters and the global teardown go on after our `end`. Once `runCLI` has returned, Jest only waits to exit. */
function endingAfterRun(loaded: unknown, logOf: () => EventLog | undefined): unknown {
  const core = loaded as { runCLI: (...args: unknown[]) => Promise<unknown> };
  const runCLI: typeof core.runCLI = async (...args) => {
    const result = await core.runCLI(...args);
    const log = logOf();
    if (log) exitWhenDone(log, "Jest");
    return result;
  };
  return Object.create(core, { runCLI: { value: runCLI } });
}

async function withListener(read: JestConfigs, session: Session, log: EventLog): Promise<JestConfigs> {
  const { globalConfig, configs } = read;
  if (isNarrowed(session) && globalConfig.collectCoverage && globalConfig.coverageThreshold)
    log(COVERAGE_UNCHECKED);
  if ((globalConfig.onlyChanged && !globalConfig.watch) || globalConfig.onlyFailures) log(SELF_NARROWED);
  handOver("jest-reporter", reporterClass(log));
  handOver("jest-sequencer", await sequencerClass(globalConfig.testSequencer, session, log));
  return {
    ...read,
    globalConfig: {
      ...globalConfig,
      // Ours comes first, so that no other can change the results before we see them.
      reporters: [[entry("jest-reporter.cjs"), {}], ...(globalConfig.reporters ?? [["default", {}]])],
      testSequencer: entry("jest-sequencer.cjs"),
      // A project's settings key Jest's cache, so what differs from run to run goes here.
      truegreenLogs: session.logDirectory,
      watch: false,
      watchAll: false,
      ...(globalConfig.watch === true && { onlyChanged: false }),
      ...(isNarrowed(session) && { passWithNoTests: true, coverageThreshold: undefined }),
      ...(session.seed !== undefined && { randomize: true, seed: session.seed }),
    },
    configs: configs.map((config) => ({
      ...config,
      testLocationInResults: true,
      runtime: entry("jest-runtime.cjs"),
      truegreenRuntime: config.runtime,
    })),
  };
}
