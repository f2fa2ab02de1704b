import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { writeWhole } from "../packages/engine/src/project/write-whole.js";
import { CLI, createProject } from "./support/project.js";

it("leaves a file as it was where the disk takes only a part of the new one", () => {
  const tests = Array.from({ length: 200 }, (_, at) => `test("case ${at}", () => {});`).join("\n");
  const project = createProject({ "a.test.js": tests, "out/audit.json": "earlier" });
  // A limit on the size of files gives the same short write as a disk that fills.
  const limited = ["-c", 'ulimit -f 4; exec "$@"', "sh", process.execPath, CLI];
  const { status, stderr } = spawnSync(
    "sh",
    [...limited, "audit", "--no-cache", "--format=json", "--output=out/audit.json"],
    {
      cwd: project.root,
      encoding: "utf8",
    },
  );
  expect([status, project.read("out/audit.json")]).toEqual([2, "earlier"]);
  expect(stderr).toContain("out/audit.json could not be written");
  expect(readdirSync(path.join(project.root, "out")).filter((name) => /^\.truegreen-/.test(name))).toEqual(
    [],
  );
});

it("keeps the mode of a file, and a link to it", () => {
  const project = createProject({ "run.sh": "old" });
  const [file, link] = ["run.sh", "link"].map((name) => path.join(project.root, name));
  chmodSync(file, 0o750);
  symlinkSync(file, link);
  writeWhole(link, "new");
  expect([project.read("run.sh"), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
    "new",
    0o750,
    true,
  ]);
});
