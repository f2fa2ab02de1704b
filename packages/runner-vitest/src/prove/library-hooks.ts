type Register = (...args: unknown[]) => unknown;

const HOOKS = ["beforeAll", "afterAll", "beforeEach", "afterEach"];

/**
 * A library in node_modules is not loaded again with the test file, so the hooks that it registers at import,
 * such as Testing Library's clean-up, would be missing. Gives a function that registers them again.
 */
export function rememberLibraryHooks(): () => void {
  const registered: (() => unknown)[] = [];
  for (const name of HOOKS) {
    const register = Reflect.get(globalThis, name) as Register | undefined;
    if (!register) continue;
    const remembering: Register = (...args) => {
      const [, , caller = "", ...below] = new Error().stack?.split("\n") ?? [];
      const isAtImport = below.some((frame) => /node:internal\/modules/.test(frame));
      if (caller.includes("node_modules") && isAtImport) registered.push(() => register(...args));
      return register(...args);
    };
    Reflect.set(globalThis, name, remembering);
  }
  return () => {
    for (const register of registered) register();
  };
}
