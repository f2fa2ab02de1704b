import { describeError, lastPrinted, type EventLog, type RunnerError } from "@truegreen/runner-kit";
import type { Suite, TestCase, TestError, TestResult } from "./playwright-internals.js";

const STATUSES = { skipped: "skipped", expected: "passed", flaky: "passed", unexpected: "failed" } as const;

export const reporterClass = (claim: () => EventLog | undefined): new () => object =>
  class {
    readonly #log: EventLog = claim() ?? (() => undefined);
    readonly #reported = new Set<TestCase>();
    #root: Suite | undefined;

    printsToStdio(): boolean {
      return false;
    }

    onBegin({ updateSnapshots }: { updateSnapshots: string }, root: Suite): void {
      this.#root = root;
      this.#log({ type: "plan", files: filesIn(root) });
      if (root._getOnlyItems().length > 0)
        this.#log({ type: "warning", code: "focused", message: "`.only` leaves other tests out." });
      if (["all", "changed"].includes(updateSnapshots)) {
        const message = "Playwright is told to write snapshots, so none can fail.";
        this.#log({ type: "warning", code: "snapshots-written", message });
      }
    }

    /** A failure is recorded at once, in case the run never ends. A pass is not final: a serial group is retried whole. */
    onTestEnd(test: TestCase, { retry }: TestResult): void {
      if (test.outcome() === "unexpected" && retry >= test.retries) this.#report(test);
    }

    onError(error: TestError): void {
      if (/^(Error: )?No tests found/.test(error.message ?? "")) return;
      const { file, line } = error.location ?? {};
      const of = this.#root?.allTests().length ? "unhandled" : "file";
      this.#log({ type: "failure", of, file, line, error: errorOf(error) });
    }

    onEnd({ status }: { status: string }): void {
      for (const test of this.#root?.allTests() ?? []) this.#report(test);
      if (status === "interrupted") return;
      for (const file of this.#root ? filesIn(this.#root) : []) this.#log({ type: "file-end", file });
      this.#log({ type: "end" });
    }

    #report(test: TestCase): void {
      if (this.#reported.has(test)) return;
      this.#reported.add(test);
      const [, project, fileSuite, ...suites] = ancestorsOf(test.parent);
      const file = fileSuite?.location?.file ?? test.location.file;
      const line = test.location.file === file ? test.location.line : undefined;
      const status = STATUSES[test.outcome()];
      const tries = test.results.filter((result) => result.status !== "skipped");
      const last = tries.at(-1);
      const [error = { message: "It is marked with `test.fail`, but passed." }] = last?.errors ?? [];
      this.#log({
        type: "test",
        file,
        line,
        name: test.title,
        suites: suites.map(({ title }) => title).filter(Boolean),
        project: project?.title || undefined,
        status,
        durationMs: last?.duration ?? 0,
        retries: tries.slice(0, -1).filter((result) => result.status !== test.expectedStatus).length,
        expectedToFail: test.expectedStatus === "failed",
        error: status === "failed" ? errorOf(error) : undefined,
      });
      const text = status === "failed" && last && lastPrinted([...last.stdout, ...last.stderr].join(""));
      if (text) this.#log({ type: "output", file, name: test.title, line, text });
    }
  };

const ancestorsOf = (suite: Suite): Suite[] => [...(suite.parent ? ancestorsOf(suite.parent) : []), suite];

const filesIn = ({ suites: projects }: Suite): string[] => [
  ...new Set(projects.flatMap(({ suites }) => suites.flatMap(({ location }) => location?.file ?? []))),
];

const errorOf = ({ message, value, stack }: TestError): RunnerError =>
  describeError({ message: message ?? value, stack });
