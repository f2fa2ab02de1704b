import { describe, expect, it } from "vitest";
import { parseTask } from "../src/steps/run/feature/parse-task.js";

const planOf = (items: string) =>
  parseTask(
    "task.md",
    `## Acceptance\nR1.1\n## Verification Plan\n${items}\n## Notes\n\`src/other.js\`\n`,
    (problem) => {
      throw new Error(problem);
    },
  );

describe("a verification plan", () => {
  it.each([
    ["- **Command:** `a` and then `b`, `c`", ["a", "b", "c"]],
    ["- **Command:** `a`, which covers `fee`\n  and so on for `tax`", ["a"]],
    ["- **Command:** `a`\n- Command: `b`\n* __Command__ `c`\n- Expected: `ok`", ["a", "b", "c"]],
    ["- **Command**: a --all\n- **Expected:** `ok`", ["a --all"]],
    ["- **Commands:**\n  1. `a`\n  2. `b`\n- **Expected:** `ok`", ["a", "b"]],
    ["- **Command:** `a`\n  - `b`\n\nSee `c`.", ["a", "b"]],
    [
      "**Command:**\n\n```sh\n# build\n$ cd app\nb \\\n  --all\n```\n**Command:** `c`",
      ["c", "cd app && b    --all"],
    ],
  ])("gives every command of %j", (items, commands) => {
    expect(planOf(items).commands.toSorted()).toEqual(commands);
  });

  it.each([
    ["`src/a.js`, called from `main()`", ["src/a.js"]],
    ["\n  - `src/a.js`\n  - src/b.js", ["src/a.js", "src/b.js"]],
    ["`src/a.js:12` and `app/(shop)/page.tsx#Page`", ["src/a.js", "app/(shop)/page.tsx"]],
    ["through src/a.js.\n\nSee also `src/b.js`.", ["src/a.js"]],
    ["N/A", []],
  ])("gives every surface of %j", (value, surfaces) => {
    expect(planOf(`- **Command:** \`a\`\n- **Reachability:** ${value}`).surfaces).toEqual(surfaces);
  });
});
