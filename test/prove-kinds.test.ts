import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { survivorsOf } from "@truegreen/core/proof";
import { describe, expect, it } from "vitest";
import { runnerProject } from "./support/runners.js";

const outcomes = ({ tests }) =>
  Object.fromEntries(
    tests.map(({ name, verdict, cause }) => [name, cause ? `${verdict} ${cause}` : verdict]),
  );

describe("assertions that hold whatever the code does", () => {
  it("tells each hollow kind from the sound test that looks like it", async () => {
    const { truegreen } = runnerProject("node", {
      "src/lib.js": `export function* evens(limit) { for (let n = 0; n < limit; n += 2) yield n; }
export function odds() { return [1, 3]; }
export function double(n) { return n * 2; }
export function parse(text) { if (!text) throw new Error("empty"); return text.trim(); }
export function notify(listener) { listener("ready"); }`,
      "a.test.js": `import { mock } from "node:test";
import { double, evens, notify, odds, parse } from "./src/lib.js";
function check(actual, expected = actual) { assert.equal(actual, expected); }
it("a spent iterator in a loop", () => { const all = evens(6); const seen = [...all]; for (const n of all) assert.equal(n % 2, 0); });
it("a spent iterator in a question", () => { const all = evens(6); const seen = [...all]; assert.ok([...all].every((n) => n % 2 === 0)); });
it("a list in a question", () => { const all = odds(); const seen = [...all]; assert.ok([...all].every((n) => n % 2 === 1)); });
it("the name of a type", () => { assert.ok(typeof double(2)); });
it("returns a number", () => { assert.equal(typeof double(2), "number"); });
it("a default argument", () => { check(double(2)); });
it("a given argument", () => { check(double(2), 4); });
it("its own error", () => { assert.throws(() => { parse("a"); throw new Error("empty"); }); });
it("the code's error", () => { assert.throws(() => { parse(""); throw new Error("unreached"); }, /empty/); });
it("its own call", () => { const spy = mock.fn(); double(2); spy("ready"); assert.equal(spy.mock.callCount(), 1); });
it("the code's call", () => { const spy = mock.fn(); spy("first"); notify(spy); assert.equal(spy.mock.callCount(), 2); });`,
    });
    expect(outcomes((await truegreen.prove())._unsafeUnwrap())).toEqual({
      "a spent iterator in a loop": "hollow assertions-never-ran",
      "a spent iterator in a question": "hollow tautology",
      "a list in a question": "proven",
      "the name of a type": "hollow tautology",
      "returns a number": "proven",
      "a default argument": "hollow tautology",
      "a given argument": "proven",
      "its own error": "hollow tautology",
      "the code's error": "proven",
      "its own call": "hollow no-subject",
      "the code's call": "proven",
    });
  });
});

describe("an assertion that something is there", () => {
  it("is not weak where there is nothing more to compare, or where nothing is an answer too", async () => {
    const { truegreen } = runnerProject("vitest", {
      "src/lib.js": `export function logger() { return { warn() {} }; }
export function lookUp(word) { return word.toLowerCase() === "tea" ? { price: 3 } : null; }
export async function save(draft) { return draft.length > 0; }
export function total(prices) { return { sum: prices.length * 2 }; }`,
      "a.test.js": `import { logger, lookUp, save, total } from "./src/lib.js";
it("gives a logger that warns", () => { expect(typeof logger().warn).toBe("function"); });
it("ignores capitals", () => { expect(lookUp("TEA")).not.toBeNull(); });
it("knows only tea", () => { expect(lookUp("milk")).toBeNull(); });
it("saves a draft", async () => { await expect(save("a")).resolves.toBeTruthy(); });
it("adds up", () => { expect(total([1])).toBeDefined(); });`,
    });
    expect(outcomes((await truegreen.prove())._unsafeUnwrap())).toEqual({
      "gives a logger that warns": "inconclusive no-witness",
      "ignores capitals": "inconclusive no-witness",
      "knows only tea": "proven",
      "saves a draft": "proven",
      "adds up": "weak existence-only",
    });
  });
});

describe("a loop that finds nothing to check", () => {
  it("is not hollow where the test says that nothing is there, and broken code puts something there", async () => {
    const { truegreen } = runnerProject("node", {
      "src/lib.js": `export function badges(user) { const all = []; if (user.badge) all.push({ text: user.badge }); return all; }`,
      "a.test.js": `import { badges } from "./src/lib.js";
const texts = (user) => badges(user).filter((one) => Object.hasOwn(one, "text"));
it("shows no badge by default", () => { for (const { text } of texts({})) assert.equal(text, undefined); });
it("shows each badge", () => { for (const { text } of texts({})) assert.equal(text, undefined); });`,
    });
    expect(outcomes((await truegreen.prove())._unsafeUnwrap())).toEqual({
      "shows no badge by default": "weak assertions-dormant",
      "shows each badge": "hollow assertions-never-ran",
    });
  });
});

describe("tests of a build that the test script does not make", () => {
  const FEE = `// Orders
export const LIMIT: number = 50;
export function fee(total: number): number {
  return total >= LIMIT ? 0 : 5;
}
export function unused(): string { return "never"; }`;

  function builtProject() {
    const compilerOptions = {
      outDir: "dist",
      rootDir: "src",
      sourceMap: true,
      module: "nodenext",
      lib: ["es5"],
      types: [],
      noCheck: true,
    };
    const project = runnerProject("node", {
      ".gitignore": "dist",
      "tsconfig.json": { compilerOptions, include: ["src"] },
      "src/fee.ts": FEE,
      "a.test.js": `import { fee, LIMIT } from "./dist/fee.js";
it("is waived", () => { assert.equal(fee(50), 0); });
it("has a limit", () => { assert.equal(LIMIT, 50); });`,
    });
    execFileSync(process.execPath, [createRequire(import.meta.url).resolve("typescript/bin/tsc")], {
      cwd: project.root,
    });
    return project;
  }

  it("names the source in each verdict, and replays a witness in the build", async () => {
    const { truegreen } = builtProject();
    const { tests, functions } = (await truegreen.prove())._unsafeUnwrap();
    expect(tests.map(({ witness }) => [witness?.file, witness?.line])).toEqual([
      ["src/fee.ts", 3],
      ["src/fee.ts", 2],
    ]);
    expect(functions.map(({ file, line, verdict }) => [file, line, verdict])).toEqual([
      ["src/fee.ts", 3, "tested"],
      ["src/fee.ts", 6, "uncovered"],
    ]);
    const { replays } = (await truegreen.prove({ explain: "a.test.js:3" }))._unsafeUnwrap();
    expect(replays).toMatchObject([{ failed: true }]);
  });

  it("proves nothing of source that has changed since, and says so", async () => {
    const { truegreen, write } = builtProject();
    write({ "src/fee.ts": FEE.replace("0 : 5", "1 : 5") });
    const { tests, functions, notes } = (await truegreen.prove())._unsafeUnwrap();
    expect(new Set([...tests, ...functions].map(({ verdict }) => verdict))).toEqual(
      new Set(["inconclusive"]),
    );
    expect(notes.map(({ code }) => code)).toEqual(["stale-build"]);
  });
});

describe("survivors", () => {
  it("come with the call whose result they change", async () => {
    const { truegreen } = runnerProject("node", {
      "src/lib.js": "export function total(net) {\n  return net + 5;\n}",
      "a.test.js": `import { total } from "./src/lib.js";
it("adds the fee", () => { assert.equal(total(100) > 50, true); });`,
    });
    const proof = (await truegreen.prove({ mutants: true }))._unsafeUnwrap();
    expect(survivorsOf(proof).map(({ advice }) => advice)).toEqual([
      "Assert that `total(100)` gives `105`. With the change it gives `95`.",
    ]);
  });
});

describe("a spy that no hook clears", () => {
  it("proves its test, though it remembers the calls of the test's last run", async () => {
    const { truegreen } = runnerProject("vitest", {
      "src/lib.js": "export function save(store, draft) { return store.put(draft); }",
      "a.test.js": `import { save } from "./src/lib.js";
import { vi } from "vitest";
const store = { put: vi.fn() };
it("passes the draft on", () => { save(store, "a"); expect(store.put).toHaveBeenCalledWith("a"); });`,
    });
    expect(outcomes((await truegreen.prove())._unsafeUnwrap())).toEqual({ "passes the draft on": "proven" });
  });
});
