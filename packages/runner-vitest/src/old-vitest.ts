// Vitest 1 and 2 have the same parts as later versions, under other names, and report plain tasks.
import type { Reporter, TestCase, TestModule, TestSpecification, Vitest } from "vitest/node";

interface Task {
  id: string;
  name: string;
  mode: string;
  fails?: boolean;
  location?: { line: number };
  tasks?: Task[];
  file?: File;
  result?: { state: string; errors?: unknown[]; duration?: number; retryCount?: number };
}

interface File extends Task {
  filepath: string;
  projectName?: string;
}

interface OldProject {
  server: unknown;
  teardownGlobalSetup(): Promise<void>;
}

interface OldVitest {
  config: { root: string };
  server: unknown;
  projects: OldProject[];
  isCancelling: boolean;
  state: { idMap: Map<string, Task> };
  runner: { executeId(id: string): Promise<unknown> };
  logger: { printNoTestFound(...args: unknown[]): void };
  getCoreWorkspaceProject(): OldProject;
}

/** Lets a reporter for Vitest 3 and later hear Vitest 1 or 2. */
export const forOldVitest = (Base: new () => Reporter, version: string): new () => object =>
  class {
    readonly #reporter = new Base();
    #vitest: OldVitest | undefined;

    onInit(vitest: OldVitest): unknown {
      this.#vitest = vitest;
      // With no file to run, Vitest says so and tells no reporter.
      const { logger } = vitest;
      const print = logger.printNoTestFound.bind(logger);
      logger.printNoTestFound = (...args) => {
        print(...args);
        void this.onFinished();
      };
      return this.#reporter.onInit?.(withNewNames(vitest, version));
    }

    onPathsCollected(paths: string[] = []): unknown {
      return this.#reporter.onTestRunStart?.(
        paths.map((moduleId) => ({ moduleId }) as unknown as TestSpecification),
      );
    }

    onUserConsoleLog = this.#reporter.onUserConsoleLog?.bind(this.#reporter);

    onTaskUpdate(updates: [id: string, result?: Task["result"]][]): void {
      for (const [id, result] of updates) {
        const task = result?.state === "fail" ? this.#vitest?.state.idMap.get(id) : undefined;
        if (!task?.file || task.tasks) continue;
        if (!views.has(task)) moduleOf(task.file, this.#vitest?.config.root);
        void this.#reporter.onTestCaseResult?.(views.get(task) as TestCase);
      }
    }

    onFinished(files: File[] = [], errors: [] = []): unknown {
      const modules = files.map((file) => moduleOf(file, this.#vitest?.config.root));
      return this.#reporter.onTestRunEnd?.(
        modules,
        errors,
        this.#vitest?.isCancelling ? "interrupted" : "passed",
      );
    }
  };

function withNewNames(vitest: OldVitest, version: string): Vitest {
  const root = vitest.getCoreWorkspaceProject();
  for (const project of new Set([root, ...vitest.projects])) {
    const renamed = Object.assign(project, {
      vite: project.server,
      _teardownGlobalSetup: project.teardownGlobalSetup.bind(project),
    });
    project.teardownGlobalSetup = () => renamed._teardownGlobalSetup();
  }
  const names = {
    vite: vitest.server,
    getRootProject: () => root,
    import: (id: string) => vitest.runner.executeId(id),
  };
  return Object.assign(vitest, names, "version" in vitest ? {} : { version }) as unknown as Vitest;
}

/** Our reporter knows a test that it has reported by its identity. */
const views = new WeakMap<Task, object>();

const STATES: Record<string, string> = { pass: "passed", fail: "failed", skip: "skipped", todo: "skipped" };

/** A file's tasks, as much like a `TestModule` as our reporter needs. */
function moduleOf(file: File, root: string | undefined): TestModule {
  const tests: { result(): { state: string } }[] = [];
  const suites: object[] = [];
  const project = { name: file.projectName, config: { root } };
  const state = STATES[file.result?.state ?? file.mode] ?? "pending";
  const module = {
    type: "module",
    moduleId: file.filepath,
    project,
    children: {
      size: file.tasks?.length ?? 0,
      allTests: (wanted?: string) => tests.filter((test) => !wanted || test.result().state === wanted),
      allSuites: () => suites,
    },
    errors: () => file.result?.errors ?? [],
    state: () => state,
    ok: () => state !== "failed",
  };

  function visit({ tasks = [], result, mode }: Task, parent: object, isPassedOver: boolean): void {
    // Vitest 1 gives no result to the tests behind a hook that failed.
    const skipsAll = isPassedOver || mode !== "run" || result?.errors !== undefined;
    for (const task of tasks) {
      const errors = () => task.result?.errors ?? [];
      const common = { ...task, module, project, parent };
      if (task.tasks) {
        const suite = { ...common, errors };
        suites.push(suite);
        visit(task, suite, skipsAll);
        continue;
      }
      const test = Object.assign(views.get(task) ?? {}, common, {
        options: task,
        result: () => ({
          state: STATES[task.result?.state ?? task.mode] ?? (skipsAll ? "skipped" : "pending"),
          errors: errors(),
        }),
        diagnostic: () => task.result,
      });
      views.set(task, test);
      tests.push(test);
    }
  }
  visit(file, module, false);
  return module as unknown as TestModule;
}
