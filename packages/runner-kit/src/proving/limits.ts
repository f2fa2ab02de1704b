import type { Probes } from "@truegreen/core/trials";

const WAITS = /^(wait|find(All)?By|poll|eventually|retry|until)/;

/** Broken code may take this many times the steps of sound code, and this many more. */
export const stepLimit = (usual: number) => usual * 100 + 20_000;
/** By default, longer than the second after which a `waitFor` fails by its own assertion. */
export const patienceMs = (usual: number, graceMs = 1200) => Math.ceil(usual * 5 + graceMs);
/** For a search that loses little by giving up on a change too soon. A test that polls takes its time to fail. */
export const graceFor = (test: Probes[number]): number | undefined =>
  test?.kind === "test" && !test.names.some((name) => WAITS.test(name)) ? 200 : undefined;
/** The engine kills a process that is this late. It is for loops that no step counter sees. */
export const watchdogMs = (usual: number) => patienceMs(usual) * 2 + 5000;

/** While `isBroken`, a call to `process.exit` throws, and the process goes on. Gives the function that undoes this. */
export function trapExit(host: NodeJS.Process, isBroken: () => boolean): () => void {
  const exit = Reflect.get(host, "exit");
  host.exit = (code) => {
    if (isBroken()) throw new Error(`process.exit(${String(code ?? "")}) was called.`);
    return exit.call(host, code);
  };
  return () => {
    host.exit = exit;
  };
}
