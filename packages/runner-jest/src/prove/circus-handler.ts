import { testErrorOf, type Round, type DeclaredTest } from "@truegreen/runner-kit/proving";

interface Block {
  name: string;
  parent?: Block;
  children: (Block | Test)[];
  hooks: unknown[];
}
interface Test {
  name: string;
  parent: Block;
  mode?: string;
  concurrent: boolean;
  failing?: boolean;
  timeout?: number;
  errors: unknown[];
}
interface Hook {
  timeout?: number;
}
interface CircusEvent {
  name: string;
  hook?: Hook;
  test?: Test;
  describeBlock?: Block;
  error?: unknown;
}
type Handler = (
  event: CircusEvent,
  state: { currentDescribeBlock: Block; rootDescribeBlock: Block },
) => unknown;

export interface Environment {
  global: { process: NodeJS.Process };
  handleTestEvent?: Handler;
}

const MATCHERS = Symbol.for("$$jest-matchers-object");
const isBlock = (child: Block | Test): child is Block => "children" in child;
const suitesOf = ({ name, parent }: Block): string[] => (parent ? [...suitesOf(parent), name] : []);
const testsIn = ({ children }: Block): Test[] =>
  children.flatMap((child) => (isBlock(child) ? testsIn(child) : child));

/** Drives a round from jest-circus's events. A test is repeated by queueing it again behind itself. */
export function circusHandler(round: Round, environment: Environment): Handler {
  const own = environment.handleTestEvent?.bind(environment);
  const identities = new Map<Test, DeclaredTest>();
  const timeouts = new Map<Test | Hook, number | undefined>();
  /** For the running test, and for each of its hooks. */
  let limitMs: number | undefined;
  let firstError: { thrown: unknown } | undefined;

  function isWanted(test: Test): boolean {
    const identity = identities.get(test);
    return identity !== undefined && !test.failing && round.wants(identity);
  }

  function begin(test: Test): void {
    const identity = identities.get(test);
    firstError = undefined;
    limitMs = identity && round.begin(identity);
    limit(test);
  }

  function limit(runnable: Test | Hook): void {
    if (!timeouts.has(runnable)) timeouts.set(runnable, runnable.timeout);
    runnable.timeout = limitMs ?? timeouts.get(runnable);
  }

  function end(test: Test): void {
    limitMs = undefined;
    const [error] = test.errors;
    // jest-circus has rewritten the errors of node:assert by now.
    const thrown: unknown = firstError ? firstError.thrown : Array.isArray(error) ? error[0] : error;
    const isRepeated = round.end(test.errors.length > 0 ? testErrorOf(thrown) : undefined);
    // Nobody reads them, and Jest would retry the test and format each one.
    test.errors = [];
    if (!isRepeated) return;
    const { children } = test.parent;
    children.splice(children.lastIndexOf(test) + 1, 0, test);
    const matchers = Reflect.get(environment.global, MATCHERS) as
      { state: { snapshotState?: { clear(): void } } } | undefined;
    matchers?.state.snapshotState?.clear();
  }

  return (event, state) => {
    const { name, test, hook, describeBlock, error } = event;
    const added = name === "add_test" ? state.currentDescribeBlock.children.at(-1) : undefined;
    if (added && !isBlock(added) && !identities.has(added)) {
      identities.set(added, round.declare(added.name, suitesOf(added.parent)));
      added.concurrent = false;
    } else if (name === "run_describe_start" && describeBlock) {
      if (!testsIn(describeBlock).some(isWanted)) describeBlock.hooks = [];
    } else if (name === "run_describe_finish" && describeBlock) {
      describeBlock.children = [...new Set(describeBlock.children)];
    } else if (name === "hook_start" && hook) limit(hook);
    else if (name === "error") firstError ??= { thrown: error };
    else if (test) {
      if (name === "test_start" && !isWanted(test)) test.mode = "skip";
      else if (name === "test_started") begin(test);
      else if (name === "test_fn_failure" || name === "hook_failure") firstError ??= { thrown: error };
      else if (name === "test_done") end(test);
    }
    return own?.(event, state);
  };
}
