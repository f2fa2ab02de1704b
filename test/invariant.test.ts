// Where truegreen says PASS of the whole suite, or of what some edits can affect, the plain test command is green.
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { createTruegreen } from "@truegreen/sdk";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createProject } from "./support/project.js";

/** Set INVARIANT_RUNS to search for longer. */
const RUNS = Number(process.env.INVARIANT_RUNS ?? 6);

const exporting = (value: string) => `module.exports = ${value};\n`;
const READ = 'require("node:fs").readFileSync';

/** The ways in which a module can come by a number: the file that holds it, and the code that gets it. */
const WAYS = {
  import: (id: string) => [`app/src/${id}-value.js`, `require("./${id}-value.js")`],
  computedImport: (id: string) => [`app/src/${id}-value.js`, `require("./" + "${id}" + "-value")`],
  computedPath: (id: string) => [`app/data/${id}.txt`, `${READ}(["data", "${id}"].join("/") + ".t" + "xt")`],
  document: (id: string) => [`app/docs/${id}.md`, `${READ}(__dirname + "/../docs/${id}" + ".md")`],
  subprocess: (id: string) => [
    `app/src/${id}-value.js`,
    `require("node:child_process").execFileSync("node", ["-p", "require('./src/${id}-' + 'value')"])`,
  ],
  sibling: (id: string) => [`lib/${id}.js`, `require("lib/${id}.js")`],
  ignored: (id: string) => [`app/local/${id}.json`, `require("../local/${id}.json")`],
  variable: (id: string) => [`$${id.toUpperCase()}`, `process.env.${id.toUpperCase()}`],
} satisfies Record<string, (id: string) => [holder: string, code: string]>;
type Way = keyof typeof WAYS;

const holding = (holder: string, value: number) =>
  holder.endsWith(".js") ? exporting(`${value}`) : `${value}`;
const testOf = (value: string) =>
  `require("node:test")("is one", () => require("node:assert").strictEqual(Number(String(${value})), 1));\n`;

const scenario = fc.record({
  ways: fc.array(fc.constantFrom(...(Object.keys(WAYS) as Way[])), { minLength: 2, maxLength: 3 }),
  hasRunBefore: fc.boolean(),
  edits: fc.array(
    fc.record({
      kind: fc.constantFrom("break", "break", "delete", "comment", "add a red test"),
      at: fc.nat(),
    }),
    { minLength: 1, maxLength: 2 },
  ),
});

it("gives no PASS where the plain test command is red", { timeout: RUNS * 60_000 }, async () => {
  const property = fc.asyncProperty(scenario, async ({ ways, hasRunBefore, edits }) => {
    const project = createProject({
      "package.json": { workspaces: ["app", "lib"] },
      ".gitignore": "local\n",
      "lib/package.json": { name: "lib" },
      "app/package.json": { name: "app", dependencies: { lib: "*" } },
      // These keep a selection small enough to be used.
      "app/test/idle.test.js": testOf("1"),
      "app/test/edited.test.js": testOf("1"),
      "app/test/other.test.js": testOf("1"),
    });
    mkdirSync(path.join(project.root, "node_modules"));
    symlinkSync("../lib", path.join(project.root, "node_modules/lib"));
    const cwd = path.join(project.root, "app");
    const env: Record<string, string> = {};
    const set = (holder: string, value: number) =>
      holder.startsWith("$")
        ? (env[holder.slice(1)] = `${value}`)
        : project.write({ [holder]: holding(holder, value) });

    const parts = ways.map((way, at) => {
      const [holder, code] = WAYS[way](`part${at}`);
      set(holder, 1);
      project.write({
        [`app/src/part${at}.js`]: exporting(code),
        // A second, plain way to the same file would make a selection by imports alone look complete.
        [`app/test/part${at}.test.js`]: testOf(`require("../src/part${at}.js")`),
        ...(holder.endsWith("-value.js") && {
          "app/test/other.test.js": `require("../src/part${at}-value.js"); ${testOf("1")}`,
        }),
      });
      return { holder, module: `app/src/part${at}.js`, isInGit: way !== "ignored" && way !== "variable" };
    });
    project.commit();
    const truegreen = createTruegreen({ cwd });
    if (hasRunBefore) expect((await truegreen.run({ full: true, env }))._unsafeUnwrap().status).toBe("PASS");

    for (const { kind, at } of edits) {
      const { holder, module, isInGit } = parts[at % parts.length];
      // With no earlier run, nothing can show that what git does not hold has changed.
      if (kind === "break" && (isInGit || hasRunBefore)) set(holder, 2);
      if (kind === "comment") project.write({ [module]: `${project.read(module)}// note\n` });
      if (kind === "delete" && isInGit) project.git("rm", "--force", "--ignore-unmatch", holder);
      if (kind === "add a red test") project.write({ "app/test/new.test.js": testOf("2") });
    }
    const verified = hasRunBefore && (await truegreen.verify({ full: true, env }))._unsafeUnwrap().valid;
    project.write({ "app/test/edited.test.js": testOf("2 - 1") });
    const { status } = (await truegreen.run({ env }))._unsafeUnwrap();

    const plain = spawnSync("node", ["--test"], { cwd, env: { ...process.env, ...env } });
    expect(status).toBe(plain.status === 0 ? "PASS" : "FAIL");
    expect(verified && plain.status !== 0).toBe(false);
  });
  await fc.assert(property, { seed: 14, numRuns: RUNS, endOnFailure: true });
});
