import { createRequire, register } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { types } from "node:util";

const { cache, resolve } = createRequire(import.meta.url);

/** Node runs an ES module once for each address. This gives the project's own a new address in each round. */
const ADDRESS_HOOKS = `let round;
export const initialize = (data) => void (round = data);
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  if (!found.url.startsWith("file:") || found.url.includes("/node_modules/")) return found;
  const url = new URL(found.url);
  url.searchParams.set("round", Atomics.load(round, 0));
  return { ...found, url: url.href };
}`;

const isOwn = (file: string) =>
  path.isAbsolute(file) && !file.split(path.sep).includes("node_modules") && !file.endsWith(".node");
const isCommonJs = (file: string) => file in cache && !types.isModuleNamespaceObject(cache[file]?.exports);

/** The project's modules in one process, which load afresh for each round. */
export class OwnModules {
  #permanent = new Set<string>();
  /** The files that Mocha has asked for. One that throws as it loads does not show its format. */
  readonly #formats = new Map<string, "commonjs" | "module" | undefined>();
  #round: Int32Array | undefined;

  /** What has loaded so far stays. */
  begin(): void {
    this.#permanent = new Set(Object.keys(cache));
  }

  /** Loads a test file or a module of `--require`. Mocha's own way would not run it a second time. */
  async load(id: string, mochasWay: () => Promise<unknown>): Promise<unknown> {
    const file = located(id);
    if (file === undefined || !isOwn(file) || this.#permanent.has(file)) return mochasWay();
    const format = this.#formats.get(file);
    if (format === "commonjs") return createRequire(file)(file);
    this.#formats.set(file, format);
    const exports = this.#round ? await imported(file) : await mochasWay();
    this.#formats.set(file, isCommonJs(file) ? "commonjs" : "module");
    return exports;
  }

  #loaded(): string[] {
    return Object.keys(cache).filter((file) => isOwn(file) && !this.#permanent.has(file));
  }

  /** False where CommonJS has required an ES module, which Node would not run again. */
  get canUnload(): boolean {
    const isKnown = this.#formats.size > 0 && ![...this.#formats.values()].includes(undefined);
    return isKnown && this.#loaded().every((file) => isCommonJs(file) || this.#formats.has(file));
  }

  unload(): void {
    for (const file of this.#loaded()) Reflect.deleteProperty(cache, file);
    if (!this.#round && [...this.#formats.values()].includes("module")) {
      this.#round = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
      register(`data:text/javascript,${encodeURIComponent(ADDRESS_HOOKS)}`, { data: this.#round });
    }
    if (this.#round) Atomics.add(this.#round, 0, 1);
  }
}

function located(id: string): string | undefined {
  try {
    return resolve(id);
  } catch {
    // A package that only Mocha can find is not the project's own.
    return undefined;
  }
}

async function imported(file: string): Promise<unknown> {
  const exports = (await import(pathToFileURL(file).href)) as { default?: unknown };
  return exports.default ?? exports;
}
