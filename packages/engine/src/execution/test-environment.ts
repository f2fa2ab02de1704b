import type { Project } from "../project/project.js";
import { TURBO_CACHE_VARIABLES, WITHOUT_TASK_CACHES } from "./task-runners.js";

/** The environment, fit for the project's commands. `CI` is left as it is, because it changes verdicts. */
export function testEnvironment(project: Project): NodeJS.ProcessEnv {
  // With an inherited NODE_TEST_CONTEXT, node:test runs nothing and exits 0.
  const withheld = new Set(["NODE_TEST_CONTEXT", ...TURBO_CACHE_VARIABLES, ...project.secrets.modelKeys]);
  return {
    ...Object.fromEntries(Object.entries(project.env).filter(([name]) => !withheld.has(name))),
    // npx must not download a runner.
    npm_config_yes: "false",
    ...WITHOUT_TASK_CACHES,
  };
}
