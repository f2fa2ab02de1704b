import type { RunnerReport } from "./read-events.js";
import type { Blocker, Command, Failure } from "./receipt.js";
import { failureOf, type RunPart } from "./run-part.js";

/** One command that ran, with all that was heard from it. */
export interface Execution extends RunnerReport {
  command: Command;
  timedOut: boolean;
  startError?: string;
  /** True where a runner's log held a line that is no event. */
  isDamaged: boolean;
}

export const notInstalled = (runner: string): Blocker => ({
  code: "missing-runner",
  message: `${runner} is not installed in this project.`,
  hint: "Install the project's dependencies, then run again.",
});

/** What a shell exits with when it cannot find a program. */
export const NOT_FOUND = 127;

/** What kept any command from finishing or starting. */
export function obstacle({ command, timedOut, startError }: Execution, timeout: number): Blocker | undefined {
  if (timedOut) {
    const message = `\`${command.command}\` did not finish within ${timeout} s.`;
    return {
      code: "timeout",
      message,
      hint: "Look for a test that hangs or an open handle, or raise --timeout.",
    };
  }
  if (startError === undefined && command.exit !== NOT_FOUND) return undefined;
  const message = startError
    ? `\`${command.command}\` could not be started: ${startError}.`
    : `\`${command.command}\` needs a program that is not installed.`;
  const hint = startError
    ? "Install that program; `corepack enable` provides pnpm and Yarn."
    : "Install the project's dependencies, then run again.";
  return { code: "missing-runner", message, hint };
}

/** Sets what a test command's runners reported against its exit code and against what its script promised. */
export function judgeExecution(
  execution: Execution,
  /** The runners that its script names. */
  named: readonly { name: string; isInstalled: boolean }[],
  timeout: number,
): RunPart {
  const { command, runners, tests, warnings, planned, leftOut, timedOut } = execution;
  const blockers = [obstacle(execution, timeout) ?? [], execution.blockers].flat();
  const silent = named.find(({ name }) => !runners.some((heard) => heard.name === name));

  if (silent && !timedOut && !silent.isInstalled) {
    blockers.splice(0, 1, notInstalled(silent.name));
  } else if (silent && command.exit === 0) {
    const message = `The test script names ${silent.name}, but ${silent.name} never started.`;
    blockers.push({
      code: "incomplete",
      message,
      hint: "Run the script by hand and see why it stops early.",
    });
  }
  if (execution.isDamaged) {
    const message = "A runner's report is damaged.";
    blockers.push({ code: "incomplete", message, hint: "Check the free space in the temporary folder." });
  }

  // What our own timeout killed has not failed.
  const failures = execution.failures.filter(({ of }) => !timedOut || of !== "cut-short");
  const isExplained = timedOut || failures.length > 0 || blockers.some(({ code }) => code !== "incomplete");
  return {
    commands: [command],
    runners,
    tests,
    failures: isExplained ? failures : exitFailures(execution),
    blockers,
    warnings,
    ran: planned,
    leftOut,
  };
}

function exitFailures({ command, badExits: [bad] }: Execution): Failure[] {
  const name = `\`${command.command}\``;
  if (command.exit === null) return [failureOf("cut-short", `${name} was killed.`)];
  if (command.exit !== 0) return [failureOf("exit", `${name} exited ${command.exit}; its output says why.`)];
  return bad ? [failureOf("exit", `${bad.runner} exited ${bad.code}, and ${name} hid that.`)] : [];
}
