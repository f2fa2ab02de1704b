import { expect, it } from "vitest";
import { scriptCommands } from "../src/execution/script-programs.js";

it.each([
  ['pnpm run "/^test:[a-z]+$/"', ["eslint", "vitest"]],
  ['run-s "test:*"', ["eslint", "vitest"]],
  ['npm-run-all build "test:**"', ["tsc", "eslint", "vitest", "jest"]],
  ['pnpm --filter "*" build', ["tsc"]],
  ['pnpm run "/(/" && npm run build', ["(", "tsc"]],
])("follows `%s` into the scripts that it selects", (test, programs) => {
  const scripts = {
    test,
    build: "tsc",
    "test:lint": "eslint .",
    "test:spec": "vitest",
    "test:spec:old": "jest",
  };
  expect(scriptCommands(scripts, "test").map(([program]) => program)).toEqual(programs);
});
