import { EventEmitter } from "node:events";
import path from "node:path";
import vm from "node:vm";
import { transform } from "sucrase";
import type { SourceTree } from "../../source/source-tree.js";
import { Probes } from "./probes.js";

/** Stands in any text that was made, as a module loaded, from something outside. */
const UNKNOWN_TEXT = "\0unknown\0";

const TIMEOUT_MS = 2000;

/** Reading one of these says where the code runs, which here is nowhere. */
const PLATFORM = "window document navigator location self localStorage sessionStorage chrome".split(" ");
const SERVICES =
  "fetch WebSocket XMLHttpRequest crypto performance Intl setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask structuredClone AbortController Request Response Headers FormData Blob".split(
    " ",
  );

/** Runs inside the realm, and cuts off whatever depends on the clock, chance, the time zone or the locale. */
const SEAL = new vm.Script(`(outside) => {
  const RealDate = Date;
  const isLocal = (args) => args.length !== 1 || /\\d:\\d\\d(?!.*(Z|[+-]\\d\\d:?\\d\\d|GMT|UTC)$)/.test(args[0]);
  globalThis.Date = new Proxy(RealDate, {
    apply: outside,
    construct: (target, args, kind) => (isLocal(args) ? outside() : Reflect.construct(target, args, kind)),
  });
  RealDate.now = Math.random = String.prototype.localeCompare = outside;
  for (const { prototype } of [RealDate, Number, Array, BigInt]) prototype.toLocaleString = outside;
  for (const name of Object.getOwnPropertyNames(RealDate.prototype)) {
    if (/^([gs]et(?!UTC|Time$)|to(Locale.*|Date|Time|)String)/.test(name)) RealDate.prototype[name] = outside;
  }
  }`);

/** A replay shows only which paths are taken, so it may have the clock, and chance that repeats itself. */
const SEED = new vm.Script(`{
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}`);

/** A promise settles before `runInContext` returns only if it is awaited inside the realm. */
const DRIVE = new vm.Script(`(async (steps) => {
  for (const step of steps) {
    try {
      const value = step.run();
      const isAsync = value instanceof Promise;
      step.began(isAsync);
      step.ended({ value: isAsync ? await value : value });
    } catch (error) {
      step.ended({ error });
    }
  }
})(__steps)`);

export interface Step {
  run(): unknown;
  began(isAsync: boolean): void;
  ended(outcome: { value: unknown } | { error: unknown }): void;
}

const OUTSIDE = new Error("It reached outside.");

type Factory = (...scope: unknown[]) => void;

interface Compiled {
  /** Plain CommonJS. */
  readonly code: string;
  /** Gives a function of the module's scope. */
  readonly script: vm.Script;
}

/** Undefined for a module that needs more than the removal of its types, such as one with decorators. */
export function compile(file: string, text: string): Compiled | undefined {
  try {
    const typed = /\.[cm]?tsx?$/.test(file) ? (["typescript"] as const) : [];
    const jsx = /\.[cm]?ts$/.test(file) ? [] : (["jsx"] as const);
    const plain = file.endsWith(".json")
      ? `module.exports = ${text}`
      : transform(text, { transforms: [...typed, ...jsx, "imports"], disableESTransforms: true }).code;
    const code = plain.replace(/^#!/, "//").replaceAll("import.meta", "__outside");
    const scope = "exports, require, module, __probes, __outside, __dirname, __filename";
    return { code, script: new vm.Script(`(${scope}) => (function () {${code}\n}).call(exports)`) };
  } catch {
    return undefined;
  }
}

/**
 * Evaluates the project's modules with nothing around them: no files, network, processes, packages, clock or
 * chance. Code that reaches for any of those is stopped, and what it would have given counts as unknown.
 * This guards against accidents. Like `node:vm`, it is no defence against hostile code.
 */
export class Realm {
  /** The running code has reached for something outside, so nothing is known of its result. */
  isSpoilt = false;
  /** Some module could not be loaded. */
  hasHoles = false;
  readonly probes = new Probes(() => this.giveUp());
  /** Gives the modules that a test brings, and may wrap what a test imports. */
  provide: ((specifier: string, from: string, load: () => unknown) => unknown) | undefined;
  readonly context = vm.createContext({}, { microtaskMode: "afterEvaluate" });
  private modules = new Map<string, { exports: unknown }>();
  private patched: { file: string; script: vm.Script | undefined } | undefined;
  /** While a module loads, it may touch the outside: most of its functions will not depend on that. */
  private isLoading = false;

  /** Anything outside. */
  readonly outside: unknown = new Proxy(function () {}, {
    get: (_, key) => {
      if (key === "__esModule") return true;
      const touched = this.touch();
      if (key === Symbol.toPrimitive) return () => UNKNOWN_TEXT;
      return key === "then" || typeof key === "symbol" ? undefined : touched;
    },
    set: () => Boolean(this.touch()),
    has: () => Boolean(this.touch()),
    apply: () => this.touch(),
    construct: () => this.touch() as object,
  });

  private readonly builtins: Record<string, unknown> = {
    path: {
      ...path.posix,
      // Only absolute paths are free of the working directory.
      resolve: (...parts: string[]) =>
        parts.some((part) => part.startsWith("/")) ? path.posix.resolve(...parts) : this.touch(),
      relative: (from: string, to: string) =>
        from.startsWith("/") && to.startsWith("/") ? path.posix.relative(from, to) : this.touch(),
      posix: this.outside,
      win32: this.outside,
    },
    url: {
      URL,
      URLSearchParams,
      fileURLToPath: this.outside,
      pathToFileURL: this.outside,
      parse: this.outside,
      format: this.outside,
    },
    events: EventEmitter,
    buffer: { Buffer },
  };

  constructor(
    private readonly tree: SourceTree,
    private readonly scriptOf: (file: string) => vm.Script | undefined,
    purpose: "trials" | "replay",
  ) {
    const console = new Proxy({}, { get: () => () => undefined });
    const env = new Proxy(
      {},
      {
        get: (_, key) => (key === "NODE_ENV" ? "test" : void this.touch()),
        set: () => Boolean(this.touch()),
      },
    );
    const process = new Proxy({}, { get: (_, key) => (key === "env" ? env : this.touch()) });
    Object.assign(this.context, {
      global: vm.runInContext("globalThis", this.context) as unknown,
      console,
      process,
      URL,
      URLSearchParams,
      TextEncoder,
      TextDecoder,
      Buffer,
      atob,
      btoa,
    });
    for (const name of SERVICES) this.context[name] = this.outside;
    for (const name of PLATFORM) Object.defineProperty(this.context, name, { get: () => this.giveUp() });
    if (purpose === "replay") SEED.runInContext(this.context);
    else (SEAL.runInContext(this.context) as Factory)(() => this.touch());
  }

  giveUp(): never {
    if (this.isLoading) this.hasHoles = true;
    else this.isSpoilt = true;
    throw OUTSIDE;
  }

  private touch(): unknown {
    return this.isLoading ? this.outside : this.giveUp();
  }

  /** Forgets every module, and so all their state. One of them may be given another text. */
  reset(patch?: { file: string; text: string }): void {
    this.modules = new Map();
    this.patched = patch && { file: patch.file, script: compile(patch.file, patch.text)?.script };
  }

  /** A module's exports. A strict one, such as a test, may not touch the outside even as it loads. */
  load(file: string, isStrict: (file: string) => boolean = () => false): unknown {
    const loaded = this.modules.get(file);
    if (loaded) return loaded.exports;
    const module = { exports: {} as unknown };
    this.modules.set(file, module);
    const require = (specifier: string) => {
      const load = () => {
        const found = this.tree.resolve(specifier, file);
        if (found.kind === "file") return this.load(found.file, isStrict);
        return (found.kind === "builtin" && this.builtins[found.name]) || this.outside;
      };
      return this.provide ? this.provide(specifier, file, load) : load();
    };
    const wasLoading = this.isLoading;
    this.isLoading = !isStrict(file);
    try {
      const script = this.patched?.file === file ? this.patched.script : this.scriptOf(file);
      const factory = (script ?? this.giveUp()).runInContext(this.context) as Factory;
      factory(module.exports, require, module, this.probes, this.outside, UNKNOWN_TEXT, UNKNOWN_TEXT);
    } catch {
      this.hasHoles = true;
      module.exports = this.outside;
    }
    this.isLoading = wasLoading;
    return module.exports;
  }

  /** Runs the steps in turn. After one that never ends, the rest are left undone. */
  run(steps: Iterable<Step>): void {
    this.context.__steps = steps;
    try {
      DRIVE.runInContext(this.context, { timeout: TIMEOUT_MS });
    } catch {
      this.isLoading = false;
      this.hasHoles = true;
    }
  }
}
