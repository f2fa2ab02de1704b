/** What the analyses know of one test framework or assertion library. Lists of names are texts with spaces between. */
export interface Library {
  /** The specifiers that import it, without `node:`. */
  modules: RegExp;
  /** Its name in an audit, for a framework whose test files are told apart. */
  framework?: string;
  /** What the module itself is: a `test` function, an `assert` object, or sinon. */
  is?: "test" | "assert" | "sinon";
  /** Whether it exports some of `test`, `expect`, `assert` and the hooks. */
  exportsTestApi?: boolean;
  /** Its tests drive a browser, and its matchers return promises. */
  drivesBrowser?: boolean;
  /** The functions that declare tests and suites, each with the mode that it gives. */
  tests?: Readonly<Record<string, "run" | "skip" | "only">>;
  suites?: Library["tests"];
  hooks?: Readonly<Record<string, HookKind>>;
  /** Hooks under names that projects give their own helpers too. They count only where they lead to the framework. */
  ambiguousHooks?: Library["hooks"];
  /** What follows a test's title is a macro, and the arguments after that are the macro's own. */
  takesMacros?: boolean;
  /** Whether it fails a test in which no assertion ran, and the setting that turns this round, with its files. */
  requiresAssertions?: { byDefault: boolean; unless: RegExp; files: readonly string[] };
  /** The files whose tests only the compiler checks. */
  typeTestFiles?: RegExp;
  /** The matchers that look only at what they are given. Any other may look anywhere. */
  matchers?: string;
  /** Words after which a chain is a promise, and matchers that give one. */
  asyncWords?: string;
  asyncMatchers?: string;
  /** Matchers that say only that a value is there, only that it is not, and that it equals another. */
  existence?: string;
  absence?: string;
  equality?: string;
  /** Words of a chain that assert nothing by themselves. */
  chainWords?: string;
  /** The assertions on a test's first parameter. They report to the runner, so no `catch` can hide their failure. */
  contextAssertions?: string;
  /** Methods that list what has happened, so that to find an entry there is to check a fact. */
  records?: string;
  /** Functions that assert on types. */
  typeAssertions?: string;
}

export type HookKind = "beforeAll" | "beforeEach" | "afterEach" | "afterAll";
