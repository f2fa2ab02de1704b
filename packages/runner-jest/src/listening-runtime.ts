import { createRequire } from "node:module";
import { beginGroup, reportVariables } from "@truegreen/runner-kit/internal";
import { noteCutOffWork, noteExpectedFailures, type CircusEnvironment } from "./worker-notes.js";

interface Environment extends CircusEnvironment {
  global: { process?: NodeJS.Process } | null;
  teardown(): unknown;
}
type Arguments = [{ runner: string; truegreenRuntime?: string }, Environment, ...unknown[]];

/** Stands in for Jest's runtime class, to see what each test file does in the modules and the `process.env` of its own. */
export function listeningRuntime(...args: Arguments): object {
  const [{ runner, truegreenRuntime = "jest-runtime" }, environment] = args;
  const { truegreenLogs } = args[7] as { truegreenLogs: string };
  const file = args[6] as string;
  const endGroup = beginGroup(truegreenLogs, file);
  noteExpectedFailures(truegreenLogs, file, environment);
  noteCutOffWork(truegreenLogs);
  const teardown = environment.teardown.bind(environment);
  environment.teardown = () => {
    reportVariables(truegreenLogs, environment.global?.process?.env);
    endGroup();
    return teardown();
  };
  const loaded = createRequire(runnerLocation(runner))(truegreenRuntime) as { default?: unknown };
  return new ((loaded.default ?? loaded) as new (...args: Arguments) => object)(...args);
}

/** A custom runner need not depend on `jest-runtime`. Jest's own, which it builds on and which loaded us, does. */
const runnerLocation = (runner: string) =>
  Object.keys(createRequire(runner).cache).find((file) => /[\\/]jest-runner[\\/]build[\\/]/.test(file)) ??
  runner;
