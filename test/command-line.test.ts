import { expect, test } from "vitest";
import { mistypedCommand } from "../packages/cli/src/command-name.js";
import { createProject } from "./support/project.js";

test.each([
  ["audti", "audit"],
  ["--strict rnu --full", "run"],
  ["Check", "check"],
  ["adv", "advise"],
  ["audit", undefined],
  ["check audti", undefined],
  ["checkout", undefined],
])("the command nearest to `%s` is %s", (line, nearest) => {
  expect(mistypedCommand(line.split(" "))?.nearest).toBe(nearest);
});

test("a mistyped command runs nothing, and a folder of that name is a path", async () => {
  const project = createProject({ "audits/a.test.js": "" });
  expect(mistypedCommand(["audits", "--cwd", project.root])).toBeUndefined();
  expect(await project.cli(["prvoe"])).toEqual({
    exit: 2,
    stdout: "",
    stderr: expect.stringContaining("Did you mean prove?"),
  });
});
