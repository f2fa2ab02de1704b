/** Broken code may take this many times the steps of sound code, and this many more. */
export const stepLimit = (usual: number) => usual * 100 + 200_000;
/** Longer than the second after which a `waitFor` fails by its own assertion. */
export const patienceMs = (usual: number) => Math.ceil(usual * 5 + 1200);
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
