import path from "node:path";
import { isTestCode, reachableFrom, SOURCE_FILE, stemOf } from "@truegreen/core/project";
import { groupBy } from "@truegreen/core/text";
import { memoize, once } from "es-toolkit";
import type { SourceTree } from "../source/source-tree.js";

const SPECIFIER =
  /(?:\bfrom|\bimport\s*\(?|\b(?:require|importActual|requireActual|proxyquire)\s*\()\s*["'`]([^"'`\n]+)["'`]/g;
const TYPE_IMPORT = /^(import|export) type (\{[^}]*\}|\w+) from .*/gm;
/** Code that starts or loads other code by its path. */
const LOADS_BY_PATH = /child_process|execa|worker_threads|cross-spawn|\b(require|import)\s*\((?!\s*["'])/;
const PATH_TEXT = /["'`/ ]([\w.-]+?)(?:\.[cm]?[jt]sx?)?(?=["'` ])/g;

export const wordsOf = (text: string): Set<string> => new Set(text.match(/#?[\w$\u0080-\uffff]+/g));

/** Which tests lead to which modules. It reads imports from the text, which costs far less than a parse. */
export class Reach {
  private readonly stem = memoize(stemOf);

  /** For each module, each test that leads to it and through how many production modules. */
  private readonly distances = new Map<string, Map<string, number>>();
  private readonly byStem = new Map<string, string[]>();
  private readonly tests: ReadonlySet<string>;

  constructor(
    private readonly tree: SourceTree,
    testFiles: readonly string[],
  ) {
    this.tests = new Set(testFiles);
    for (const file of tree.all.filter((name) => SOURCE_FILE.test(name))) {
      const stem = path.posix.basename(file).replace(/\.\w+$/, "");
      this.byStem.set(stem, [...(this.byStem.get(stem) ?? []), file]);
    }
    for (const test of testFiles) {
      const found = new Map([[test, 0]]);
      for (const [file, distance] of found) {
        const further = distance + (this.isTestCode(file) ? 0 : 1);
        for (const next of this.imports(file)) if (!found.has(next)) found.set(next, further);
        this.distances.set(file, (this.distances.get(file) ?? new Map<string, number>()).set(test, distance));
      }
    }
  }

  readonly isTestCode = memoize((file: string) => this.tests.has(file) || isTestCode(file));

  readonly text = memoize((file: string) => this.tree.optionalText(file) ?? "");

  readonly imports = memoize((file: string): string[] => {
    const text = this.text(file).replace(TYPE_IMPORT, "");
    const imported = [...text.matchAll(SPECIFIER)]
      .map(([, specifier = ""]) => this.tree.resolve(specifier, file))
      .flatMap((found) => (found.kind === "file" && SOURCE_FILE.test(found.file) ? [found.file] : []));
    const started = LOADS_BY_PATH.test(text) ? [...text.replace(SPECIFIER, "").matchAll(PATH_TEXT)] : [];
    const named = started
      .filter(([quoted]) => this.isTestCode(file) || /\.[cm]?[jt]s$/.test(quoted))
      .flatMap(([, stem = ""]) => this.byStem.get(stem) ?? []);
    return [...new Set([...imported, ...named.filter((other) => !this.tests.has(other))])];
  });

  private readonly users = once(() => {
    const production = this.tree.all.filter((file) => SOURCE_FILE.test(file) && !this.isTestCode(file));
    const uses = production.flatMap((user) => this.imports(user).map((used) => ({ user, used })));
    return groupBy(uses, ({ used }) => used);
  });

  /** The production modules that import a module. */
  usersOf = (file: string): string[] =>
    this.users()
      .get(file)
      ?.map(({ user }) => user) ?? [];

  /** Every module that some test leads to. */
  reached = (): string[] => [...this.distances.keys()];

  /** The tests that lead to a module: its namesakes first, then the nearest. */
  readonly testsOf = memoize((file: string): string[] => {
    const rank = ([test, distance]: [string, number]) => (this.isNamesake(test, file) ? -1 : distance);
    return [...(this.distances.get(file) ?? [])].sort((a, b) => rank(a) - rank(b)).map(([test]) => test);
  });

  readonly directTestsOf = memoize((file: string): string[] =>
    this.testsOf(file).filter(
      (test) => this.distances.get(file)?.get(test) === 0 || this.isNamesake(test, file),
    ),
  );

  private isNamesake = (test: string, file: string) => this.stem(test) === this.stem(file);

  /** The production modules that any of these tests leads to. */
  reachedBy = (tests: readonly string[]): string[] =>
    this.reached().filter(
      (file) => tests.some((test) => this.distances.get(file)?.has(test)) && !this.isTestCode(file),
    );

  /** These tests and the helpers that they use. */
  withHelpers(tests: readonly string[]): string[] {
    return [...reachableFrom(tests, (file) => this.imports(file).filter(this.isTestCode))];
  }
}
