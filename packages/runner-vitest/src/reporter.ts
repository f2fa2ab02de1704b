import { lastPrinted, type EventLog } from "@truegreen/runner-kit";
import type { Reporter, TestCase, TestModule, TestSpecification, TestSuite, Vitest } from "vitest/node";
import { describeVitestError } from "./describe-vitest-error.js";

export const reporterClass = (
  log: EventLog,
  prepare: (vitest: Vitest) => Promise<void>,
): new () => Reporter =>
  class {
    #vitest: Vitest | undefined;
    readonly #reported = new WeakSet<TestCase>();
    readonly #printed = new Map<string | undefined, string>();

    // Vitest awaits this hook, though its type does not say so.
    onInit = (async (vitest: Vitest) => prepare((this.#vitest = vitest))) as unknown as Reporter["onInit"];

    onTestRunStart(specifications: readonly TestSpecification[]): void {
      log({ type: "plan", files: specifications.map(({ moduleId }) => moduleId) });
    }

    onUserConsoleLog({ taskId, content }: { taskId?: string; content: string }): void {
      this.#printed.set(taskId, lastPrinted((this.#printed.get(taskId) ?? "") + content));
    }

    /** A failure is recorded at once, in case the run never ends. */
    onTestCaseResult(test: TestCase): void {
      if (test.result().state === "failed") this.#report(test);
    }

    onTestModuleEnd(module: TestModule): void {
      for (const test of module.children.allTests()) this.#report(test);
    }

    onTestRunEnd(modules: readonly TestModule[], errors: readonly unknown[], reason: string): void {
      for (const module of modules) {
        const file = module.moduleId;
        this.onTestModuleEnd(module);
        for (const suite of [module, ...module.children.allSuites()]) {
          const isLoaded = module.children.size > 0;
          const line = suite.type === "suite" ? suite.location?.line : undefined;
          for (const error of suite.errors()) {
            log({
              type: "failure",
              of: isLoaded ? "hook" : "file",
              file,
              line,
              error: describeVitestError(error, module.project.config.root),
            });
          }
        }
        const isFinished =
          !["pending", "queued"].includes(module.state()) &&
          [...module.children.allTests("pending")].length === 0;
        if (isFinished) log({ type: "file-end", file });
      }
      for (const error of errors)
        log({ type: "failure", of: "unhandled", error: describeVitestError(error) });

      const { added = 0, updated = 0 } = this.#vitest?.snapshot.summary ?? {};
      if (added + updated > 0) {
        const message = `Snapshots written, not compared: ${added + updated}.`;
        log({ type: "warning", code: "snapshots-written", message });
      }
      const bailed = Boolean(this.#vitest?.config.bail) && modules.some((module) => !module.ok());
      if (bailed || reason !== "interrupted") log({ type: "end", bailed });
    }

    #report(test: TestCase): void {
      const result = test.result();
      if (result.state === "pending" || this.#reported.has(test)) return;
      this.#reported.add(test);
      log({
        type: "test",
        file: test.module.moduleId,
        name: test.name,
        suites: suitesOf(test),
        line: test.location?.line,
        project: test.project.name || undefined,
        status: test.options.mode === "todo" ? "todo" : result.state,
        durationMs: test.diagnostic()?.duration ?? 0,
        retries: test.diagnostic()?.retryCount,
        expectedToFail: test.options.fails,
        error:
          result.state === "failed" ? describeVitestError(result.errors[0] ?? "The test failed.") : undefined,
      });
      const text = result.state === "failed" && this.#printed.get(test.id);
      if (text)
        log({ type: "output", file: test.module.moduleId, name: test.name, line: test.location?.line, text });
    }
  };

const suitesOf = ({ parent }: TestCase | TestSuite): string[] =>
  parent.type === "suite" ? [...suitesOf(parent), parent.name] : [];
