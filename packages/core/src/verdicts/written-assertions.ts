import type { FileEvidence, TestEvidence } from "../trials/evidence.js";
import { assertionAt } from "../trials/reading.js";
import type { Catalog } from "./catalog.js";

const CHECKS_BY_NAME = /expect|assert|check|verif|should|ensure|compare/i;

/** The named functions of one file, each with its assertions and the names that it calls. */
type Helpers = Map<string, { assertions: number[]; calls: string[] }>;

/** Finds the assertions that a test was written to run, whether or not it runs them. */
export class WrittenAssertions {
  /** The assertions written directly in each test. */
  readonly #owned = new Map<number, number[]>();
  readonly #helpers = new Map<string, Helpers>();
  readonly #loaded = new WeakMap<FileEvidence, Helpers[]>();

  constructor(private readonly catalog: Catalog) {
    for (const [file, unit] of catalog.units) {
      this.#helpers.set(
        file,
        new Map(unit.helpers.map(([name, calls]) => [name, { assertions: [], calls }])),
      );
    }
    for (const [id, probe, file] of catalog.entries()) {
      if (probe.kind === "test") this.#owned.set(id, []);
      if (probe.kind !== "assertion") continue;
      if (probe.owner !== undefined) this.#owned.get(id - probe.owner)?.push(id);
      else for (const name of probe.helpers ?? []) this.#helpers.get(file)?.get(name)?.assertions.push(id);
    }
  }

  /** The assertions in a test, and in the helpers that it names among the files that were loaded with it. */
  of({ declaration, reach }: TestEvidence, evidence: FileEvidence): number[] {
    const probe = declaration === undefined ? undefined : this.catalog.probes[declaration];
    if (declaration === undefined || probe?.kind !== "test") return [];
    const loaded = this.#loadedBy(evidence);
    const own = this.#helpers.get(this.catalog.fileOf(declaration));
    const names = new Set(probe.calls);
    const written = [...(this.#owned.get(declaration) ?? [])];
    // A helper may share its name with the production function that the test calls.
    const entered = new Set(
      [...reach].map((id) => this.catalog.probes[id]).map((one) => one?.kind === "function" && one.name),
    );
    for (const name of names) {
      if (entered.has(name)) continue;
      const helper = own?.get(name) ?? loaded.find((helpers) => helpers.has(name))?.get(name);
      // A factory that checks something only on request does not give its callers an assertion.
      const isPromised = (id: number) =>
        CHECKS_BY_NAME.test(name) || !assertionAt(this.catalog.probes, id)?.isConditional;
      written.push(...(helper?.assertions.filter(isPromised) ?? []));
      for (const called of helper?.calls ?? []) names.add(called);
    }
    return written;
  }

  /** The helpers of the files that were loaded with a test file, and that it names in an import. */
  #loadedBy(evidence: FileEvidence): Helpers[] {
    const known = this.#loaded.get(evidence);
    if (known) return known;
    const { catalog } = this;
    const { file: testFile, outside } = evidence;
    const specifiers = catalog.textOf(testFile).matchAll(/(?:from|require\(|import\()\s*["']([^"']+)/g);
    const stemOf = (path: string) =>
      path
        .replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, "")
        .split("/")
        .at(-1);
    const stems = new Set(Array.from(specifiers, ([, specifier = ""]) => stemOf(specifier)));
    const loaded = [...outside]
      .filter((id) => catalog.probes[id]?.kind === "module" && stems.has(stemOf(catalog.fileOf(id))))
      .flatMap((id) => this.#helpers.get(catalog.fileOf(id)) ?? []);
    this.#loaded.set(evidence, loaded);
    return loaded;
  }
}
