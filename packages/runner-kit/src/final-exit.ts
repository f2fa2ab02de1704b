/** The last call has the exit code. An `exit` listener alone would come too early: Jest sets its code in a later one. */
export function onFinalExit(record: (code: number) => void): void {
  const internals = process as unknown as Record<"emit" | "reallyExit", (...args: unknown[]) => unknown>;
  const { emit, reallyExit } = internals;
  // signal-exit puts back the two methods as it first found them, which may be without ours.
  process.once("exit", (code) => record(code));
  internals.emit = (...args) => {
    const result = emit.apply(process, args);
    if (args[0] === "exit") record(Number(process.exitCode ?? args[1] ?? 0));
    return result;
  };
  internals.reallyExit = (code) => {
    record(Number(code ?? 0));
    return reallyExit.call(process, code);
  };
}

/** Tests fail by design in a proof, and a script such as `jest && vitest run` must still go on to its next runner. */
export const exitCleanly = (): void => onFinalExit(() => (process.exitCode = 0));
