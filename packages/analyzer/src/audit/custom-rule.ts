import type { Confidence, Layer, Priority, RuleTraits } from "@truegreen/core/audit";

/** Where a value may come from. `test` is what the test file and its helpers make themselves. */
export type ValueOrigin = "production" | "double" | "test" | "unknown";

/** A test, as a custom rule sees it. Lines are those of the test file, also for what a helper does. */
export interface TestView {
  readonly name: string;
  /** The titles of the suites around it, outermost first. */
  readonly suites: readonly string[];
  readonly line: number;
  readonly endLine: number;
  readonly layer: Layer;
  readonly mode: "run" | "skip" | "only" | "todo";
  /** Its own, and those of its helpers. */
  readonly assertions: readonly {
    readonly line: number;
    /** Such as `toBe` or `strictEqual`. */
    readonly matcher: string;
    readonly negated: boolean;
    readonly text: string;
    readonly origins: readonly ValueOrigin[];
  }[];
  /** In order, with those of its helpers and hooks. */
  readonly calls: readonly {
    readonly line: number;
    readonly name: string;
    /** The project file, package or built-in that the callee comes from; `global` for a global. */
    readonly module: string | undefined;
    readonly target: "production" | "double" | "local" | "library" | "unknown";
  }[];
  /** The doubles in force while it runs. */
  readonly doubles: readonly { readonly line: number; readonly pattern: string; readonly target: string }[];
}

/** A rule of your own. It is asked about each test in turn. */
export interface CustomRule {
  /** In kebab case, and not that of a built-in rule. */
  readonly name: string;
  readonly priority: Priority;
  /** What it finds. */
  readonly summary: string;
  /** Why that matters. */
  readonly reason: string;
  /** How `prove` and `advise` are to treat its findings. */
  readonly traits?: RuleTraits | undefined;
  /**
   * Lets results be cached until this or the text of `check` changes, so it must cover all that `check` reads,
   * such as its settings. While any rule has none, every audit reads every file.
   */
  readonly version?: string | undefined;
  check(
    test: TestView,
    file: { readonly path: string; readonly framework: string; readonly text: string },
  ): Iterable<{
    message: string;
    fix: string;
    /** By default, the whole test. */
    line?: number | undefined;
    /** By default, `high`. */
    confidence?: Confidence | undefined;
  }>;
}
