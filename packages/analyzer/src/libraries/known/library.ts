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
  /** Matchers that say only that a value is there, only that it is not, and that it equals another. */
  existence?: string;
  absence?: string;
  equality?: string;
  /** Words of a chain that assert nothing by themselves. */
  chainWords?: string;
  /** The assertions on a test's first parameter. */
  contextAssertions?: string;
  /** Functions that assert on types. */
  typeAssertions?: string;
}

export type HookKind = "beforeAll" | "beforeEach" | "afterEach" | "afterAll";
