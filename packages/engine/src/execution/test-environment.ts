import type { Project } from "../project/project.js";

/** The environment, fit for the project's commands. `CI` is left as it is, because it changes verdicts. */
export function testEnvironment(project: Project): NodeJS.ProcessEnv {
  // With an inherited NODE_TEST_CONTEXT, node:test runs nothing and exits 0.
  const withheld = new Set(["NODE_TEST_CONTEXT", ...project.secrets.modelKeys]);
  return {
    ...Object.fromEntries(Object.entries(project.env).filter(([name]) => !withheld.has(name))),
    // npx must not download a runner, and a task runner must not replay an earlier result.
    npm_config_yes: "false",
    TURBO_FORCE: "true",
    NX_SKIP_NX_CACHE: "true",
  };
}
