import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { mergeProofs, proofSchema, proofStatus } from "@truegreen/core/proof";
import { createTruegreen, render } from "@truegreen/sdk";
import { describe, expect, it, vi } from "vitest";
import { createProject } from "./support/project.js";
import { runnerProject, RUNNERS, type RunnerName } from "./support/runners.js";

/** A project with `src/lib.js`, whose functions and constants each test file has as `lib`. */
function libraryProject(runner: RunnerName, source: string, tests: Record<string, string>, more = {}) {
  const isCommonJs = runner === "jest";
  const library = (text: string) => {
    const names = [...text.matchAll(/^(?:async )?(?:function|const) (\w+)/gm)]
      .map(([, name]) => name)
      .join(", ");
    return `${text}\n${isCommonJs ? "module.exports =" : "export"} { ${names} };\n`;
  };
  const load = isCommonJs ? 'const lib = require("./src/lib.js");' : 'import * as lib from "./src/lib.js";';
  const testFiles = (some: Record<string, string>) =>
    Object.fromEntries(Object.entries(some).map(([name, text]) => [`${name}.test.js`, `${load}\n${text}\n`]));
  const project = runnerProject(runner, { "src/lib.js": library(source), ...testFiles(tests), ...more });
  return {
    ...project,
    setSource: (text: string) => project.write({ "src/lib.js": library(text) }),
    setTests: (some: Record<string, string>) => project.write(testFiles(some)),
    prove: async (request = {}) =>
      proofSchema.parse((await project.truegreen.prove(request))._unsafeUnwrap()),
  };
}

/** Settings that let the tests write to a folder outside the sandbox. */
const sharing = (folder: string) => ({ "truegreen.config.json": { sandbox: { folders: [folder] } } });

const verdicts = ({ tests }) => Object.fromEntries(tests.map(({ name, verdict }) => [name, verdict]));
const DOUBLE = "function double(n) { return n * 2; }";
const DOUBLES = 'it("doubles", () => { assert.equal(lib.double(4), 8); });';

describe.each(Object.keys(RUNNERS))("with %s", (runner: RunnerName) => {
  const hooks =
    runner === "jest"
      ? ""
      : `import { afterEach, beforeEach } from "${runner === "node" ? "node:test" : runner}";`;

  it("gives each kind of test and function its verdict", async () => {
    const project = libraryProject(
      runner,
      `const LIMIT = 12;
const visits = [];
function visit(room) { visits.push(room); }
function book(room, guests) { visit(room); if (guests > LIMIT) throw new Error("full"); return { room, guests }; }
function ticket() { return visits.push("ticket") + "."; }
function refund(price) { return price - 5; }`,
      {
        counter: 'it("cannot be repeated", () => { assert.equal(lib.ticket(), "1."); });',
        rooms: `let early;
beforeAll(() => { early = lib.book("attic", 1); });
it("checks a value", () => { assert.deepEqual(lib.book("hall", 2), { room: "hall", guests: 2 }); });
it("checks a hook's result", () => { assert.equal(early.room, "attic"); });
it("checks a constant", () => { assert.equal(lib.LIMIT, 12); });
it("trips a wire", () => { try { lib.book("hall", 2); } catch { assert.fail("it threw"); } });
it("loops over nothing", () => { for (const n of [1].slice(1)) assert.equal(lib.book("hall", n).guests, n); });
it("expects an error in vain", () => { try { lib.book("hall", 2); } catch (e) { assert.equal(e.message, "full"); } });
it("swallows its failure", () => { try { assert.equal(lib.book("hall", 2).guests, 2); } catch {} });
it("compares a value with itself", () => { const { guests } = lib.book("hall", 2); assert.equal(guests, guests); });
it("counts the guests", () => { assert.ok(lib.book("hall", 2)); });
it("seats everyone", () => { lib.book("hall", 2); });
it.skip("is skipped", () => { assert.equal(lib.refund(6), 1); });`,
      },
    );
    const proof = await project.prove();

    expect(verdicts(proof)).toEqual({
      "cannot be repeated": "proven",
      "checks a value": "proven",
      "checks a hook's result": "proven",
      "checks a constant": "proven",
      "trips a wire": "proven",
      "loops over nothing": "hollow",
      "expects an error in vain": "hollow",
      "swallows its failure": "hollow",
      "compares a value with itself": "hollow",
      "counts the guests": "weak",
      "seats everyone": "weak",
    });
    expect(proof.functions.map(({ name, line, verdict }) => `${line} ${name} ${verdict}`)).toEqual([
      "3 visit pseudo-tested",
      "4 book tested",
      "5 ticket tested",
      "6 refund uncovered",
    ]);
    expect(proof.tests.find(({ name }) => name === "checks a constant")).toMatchObject({
      line: 7,
      witness: { file: "src/lib.js", line: 1, before: "12", after: "13", assertion: { line: 7 } },
    });
    expect(proof.unexecutedAssertions.map(({ line }) => line)).toEqual([9, 10]);
    expect(proof.functions[1].calls).toContainEqual({
      arguments: ["hall", 2],
      result: { room: "hall", guests: 2 },
    });
    expect(proof.notes).toEqual([]);
  });

  it("counts no failure that a repeated test owes to its own leftovers", async () => {
    const fills = (list: string, first = "") =>
      ["milk", "tea"]
        .map(
          (item) =>
            `it("puts ${item} in the ${list}", () => { ${first} lib.put(lib.${list}, "${item}"); assert.equal(lib.count(lib.${list}, "${item}"), 1); });`,
        )
        .join("\n");
    const project = libraryProject(
      runner,
      `const cart = [];
const bag = [];
const box = [];
const names = [];
function put(list, item) { list.push(item); }
function count(list, item) { return list.filter((one) => one === item).length; }
function emptyCart() { cart.splice(0); }
function emptyBox() { box.splice(0); }
function emptyBag() { bag.splice(0); log("emptied"); }
function log(text) { names.concat(text); }
function enrol(name) { if (names.includes(name)) return; names.push(name.trim()); }`,
      {
        before: `${hooks} beforeEach(() => { lib.emptyCart(); });\n${fills("cart")}`,
        first: fills("box", "lib.emptyBox();"),
        after: `${hooks} afterEach(() => { lib.emptyBag(); });\n${fills("bag")}`,
        once: 'it("enrols", () => { lib.enrol("Ada"); assert.deepEqual(lib.names, ["Ada"]); });',
      },
    );
    const { functions } = await project.prove();
    const { tests, mutants } = await project.prove({ mutants: true });

    expect(functions.filter(({ verdict }) => verdict === "tested").map(({ name }) => name)).toEqual([
      "put",
      "count",
      "enrol",
    ]);
    expect(new Set(tests.map(({ verdict }) => verdict))).toEqual(new Set(["proven"]));
    expect(mutants.filter(({ line, status }) => line >= 7 && line <= 10 && status !== "survived")).toEqual(
      [],
    );
    expect(mutants.find(({ line, after }) => line === 11 && after === "false")?.status).toBe("survived");
  });

  it("credits a test with no failure but its own", async () => {
    const project = libraryProject(
      runner,
      `function twice(n) { return n * 2; }
function half(n) { process.getBuiltinModule("node:assert")(n % 2 === 0); return n / 2; }
function quarter(n) { return half(half(n)); }
function even(n) { if (n % 2) throw new Error("odd"); }
function wrap(label) { return { box: { label } }; }
function later(n, back) { setTimeout(() => back(twice(n))); }
function emit(listeners, n) { for (const listener of listeners) listener(n); }`,
      {
        a: `const { twice } = lib;
const expected = { twice(n) { assert.equal(n, 4); } };
it("trips only an invariant", () => { lib.quarter(twice(2)); });
it("swallows, then crashes", () => { const n = twice(2); try { assert.equal(n, 4); } catch {} lib.even(n); });
it("doubles", () => { assert.equal(twice(2), twice(2)); });
it("is deterministic", () => { assert.equal(twice(2), twice(2)); });
it("shares a name with a helper", () => { twice(2); });
it("adds context", () => { try { assert.equal(twice(2), 4); } catch (cause) { throw new Error("no", { cause }); } });
it("cleans up", () => { try { assert.equal(twice(2), 4, new TypeError("no")); } finally { lib.even(0); } });
it("rejects", () => new Promise((resolve, reject) => lib.later(2, (n) => (n === 4 ? resolve() : reject(new Error("no"))))));
it("reads what was stored", () => { assert.equal(lib.wrap("tea").box.label, "tea"); });
it("hears", async () => { assert.equal(await new Promise((resolve) => lib.emit([resolve], 2)), 2); });
it("pads a dead check", () => { if (twice(2) > 9e9) assert.equal(lib.missing, 4); assert.ok(true); });
it("fails in a callback", () => new Promise((resolve) => lib.later(2, (n) => { assert.equal(n, 4); resolve(); })));`,
        b: `${runner === "jest" ? "" : `import { afterEach } from "${runner === "node" ? "node:test" : runner}";`}
afterEach(() => { assert.equal(lib.twice(1), 2); });
it("hides behind a hook", () => { for (const n of [1].slice(1)) assert.equal(lib.twice(n), 2); });`,
      },
    );
    expect(verdicts(await project.prove())).toEqual({
      "trips only an invariant": "weak",
      "swallows, then crashes": "hollow",
      doubles: "inconclusive",
      "is deterministic": "proven",
      "shares a name with a helper": "weak",
      "adds context": "proven",
      "cleans up": "proven",
      rejects: "proven",
      "reads what was stored": "proven",
      hears: "proven",
      "pads a dead check": "hollow",
      "fails in a callback": "proven",
      "hides behind a hook": "weak",
    });
  });

  it("outlasts code that loops, hangs, exits, kills its process and deletes files", async () => {
    const project = libraryProject(
      runner,
      `function count(n) { let i = 0; while (i !== n) i++; return i; }
function later(ready) { return new Promise((resolve) => { if (ready) resolve(ready); }); }
function leave(now) { if (now) process.exit(); return now; }
function die(now, signal) { if (now) process.kill(process.pid, signal); return now; }
function tidy(all, remove) { if (all) remove(); return all; }
function stall(now, wait) { if (now) wait(); return now; }`,
      {
        a: `const fs = process.getBuiltinModule("node:fs");
it("counts", () => { assert.equal(lib.count(2), 2); });
it("waits", async () => { assert.equal(await lib.later(true), true); });
it("stays", () => { assert.equal(lib.leave(false), false); });
it("lives", () => { assert.equal(lib.die(false, "SIGKILL"), false); });
it("keeps files", () => { assert.equal(lib.tidy(false, () => ["notes.txt", "src/lib.js"].map((file) => fs.rmSync(file, { force: true }))), false); });`,
        b: 'it("goes on", () => { assert.equal(lib.stall(false, () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0)), false); });',
      },
      { "notes.txt": "mine" },
    );
    const before = project.commit();
    const proof = await project.prove({ mutants: true });
    const statusOf = (line: number, after: string) =>
      proof.mutants.find((mutant) => mutant.line === line && mutant.after === after)?.status;

    expect(new Set(Object.values(verdicts(proof)))).toEqual(new Set(["proven"]));
    expect([
      statusOf(1, "i--"),
      statusOf(2, "false"),
      statusOf(3, "true"),
      statusOf(4, "true"),
      statusOf(5, "true"),
      statusOf(6, "true"),
    ]).toEqual(["timeout", "timeout", "killed", "killed", "survived", "timeout"]);
    expect(project.git("diff", before)).toBe("");
    expect(project.read("notes.txt")).toBe("mine");
  });

  it("puts back a file of the copy that a test overwrote against broken code", async () => {
    const project = libraryProject(
      runner,
      `function folder(name) { return "out/" + name + "/"; }\n${DOUBLE}`,
      {
        a: `const fs = process.getBuiltinModule("node:fs");
it("makes a folder", () => {
  const folder = lib.folder("a") ?? "";
  if (folder) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(folder + "rates.json", "{");
  assert.ok(fs.existsSync(folder + "rates.json"));
});
it("reads the rate", () => { assert.equal(lib.double(JSON.parse(fs.readFileSync("rates.json", "utf8")).tax), 14); });`,
      },
      { "rates.json": { tax: 7 } },
    );
    const { tests, notes } = await project.prove({ mutants: true });
    expect([tests[1].verdict, notes]).toEqual(["proven", []]);
  });

  it("keeps its process where broken code makes a hook hang", async () => {
    const project = libraryProject(runner, `function open(ready) { ready(); }\n${DOUBLE}`, {
      a: `${hooks} beforeEach(() => new Promise((ready) => lib.open(ready)));\n${DOUBLES}`,
    });
    const { tests, functions } = await project.prove();
    expect([...tests, ...functions].map(({ verdict }) => verdict)).toEqual(["proven", "tested", "tested"]);
    expect(project.read(".truegreen/cache/prove.json")).not.toContain("died");
  });

  it("lets a hook close a server on which broken code left a request unanswered", async () => {
    const project = libraryProject(
      runner,
      `function answer(response) { response.end(greeting()); }
function greeting() { return "hello"; }`,
      {
        a: `const server = process.getBuiltinModule("node:http").createServer((_, response) => lib.answer(response));
beforeAll(() => new Promise((listening) => server.listen(0, "127.0.0.1", listening)));
afterAll(() => new Promise((closed) => server.close(closed)));
it("greets", async () => {
  const response = await fetch("http://127.0.0.1:" + server.address().port);
  assert.equal(await response.text(), "hello");
});`,
      },
    );
    const { tests, functions, notes, unfinished } = await project.prove();
    expect([...tests, ...functions].map(({ verdict }) => verdict)).toEqual(["proven", "tested", "tested"]);
    expect([notes, unfinished]).toEqual([[], []]);
    const { journals } = JSON.parse(project.read(".truegreen/cache/prove.json"));
    expect(journals[0].lines.filter((line) => /"type":"(died|end".*"error)"/.test(line))).toEqual([]);
  });

  it("accuses no function without which a server or an interval would stay open", async () => {
    const project = libraryProject(
      runner,
      `function serve() { return Object.assign(process.getBuiltinModule("node:net").createServer().listen(0), { maxConnections: 2 + 3 }); }
function close(server) { server.close(); }
function poll() { return setInterval(() => {}, 60_000); }
function stop(timer) { clearInterval(timer); }
function tally(list) { list.push(1); }`,
      {
        a: `it("serves", () => { const server = lib.serve(); lib.close(server); assert.equal(server.maxConnections, 5); });
it("polls", () => { const timer = lib.poll(); lib.stop(timer); lib.tally([]); assert.ok(timer.ref); });`,
      },
    );
    const { functions } = await project.prove();
    expect(functions.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
      "serve tested",
      "close inconclusive",
      "poll tested",
      "stop inconclusive",
      "tally pseudo-tested",
    ]);
  });

  it("names a test file that kills its own process, and judges the others", async () => {
    const proof = await libraryProject(runner, DOUBLE, {
      a: 'it("dies", () => { process.kill(process.pid, "SIGKILL"); });',
      b: DOUBLES,
    }).prove();
    expect(proof.unfinished).toMatchObject([{ file: "a.test.js", cause: "crashed" }]);
    expect([verdicts(proof), proofStatus(proof)]).toEqual([{ doubles: "proven" }, "BLOCKED"]);
  });
});

describe("what runners bring", () => {
  it("keeps Vitest's plugins, module mocks, snapshots and concurrent tests working, and skips a linter", async () => {
    const project = runnerProject(
      "vitest",
      {
        "vitest.config.js":
          'export default { plugins: [{ name: "sign", transform: (code) => code.replaceAll("__SIGN__", "\'€\'") }] };',
        "src/rate.ts": "export const rate = (): number => 1;",
        "src/price.ts":
          'import { rate } from "./rate";\nexport const price = (net: number): string => net * rate() + __SIGN__;',
        "price.test.ts": `import { expect, it, vi } from "vitest";
import { price } from "./src/price";
vi.mock("./src/rate", () => ({ rate: vi.fn(() => 2) }));
it("matches", () => { expect(price(2)).toMatchInlineSnapshot('"4€"'); });
it.concurrent.each([1, 2])("converts %i", async (n) => { await expect(Promise.resolve(price(n))).resolves.toBe(n * 2 + "€"); });
it.concurrent("runs beside them", async () => { price(1); await Promise.resolve(); if (globalThis.never) expect(1).toBe(2 - 1); });`,
      },
      { scripts: { test: "eslint . && vitest run --coverage" } },
    );
    const proof = (await project.truegreen.prove())._unsafeUnwrap();
    expect(verdicts(proof)).toEqual({
      matches: "proven",
      "converts 1": "proven",
      "converts 2": "proven",
      "runs beside them": "hollow",
    });
  });

  it("hands over to a new process before tests that leak have used up the memory", async () => {
    const log = path.join(createProject({}).root, "runs");
    // Each text is a mutant that survives, so the three tests run more than 120 times in all.
    const texts = JSON.stringify(Array.from({ length: 40 }, (_, at) => `text ${at}`));
    const source = `function double(n) { const unused = ${texts}; return n * 2; }`;
    const tests = `import { appendFileSync } from "node:fs";
const kept = [];
for (const n of [1, 2, 3]) it("doubles " + n, () => {
  appendFileSync(${JSON.stringify(log)}, " " + kept.push(new Array(2 ** 20).fill(0.5)));
  assert.equal(lib.double(n), n * 2);
});`;
    const project = libraryProject("vitest", source, { a: tests }, sharing(path.dirname(log)));
    const proof = await project.prove({ mutants: true });
    expect(Object.values(verdicts(proof))).toEqual(["proven", "proven", "proven"]);
    expect(proof.mutants.filter(({ status }) => status === "inconclusive")).toEqual([]);
    expect(Math.max(...readFileSync(log, "utf8").split(" ").map(Number))).toBeLessThan(100);
  });

  it("does not accuse a test of types for its placeholder assertion", async () => {
    const project = runnerProject("vitest", {
      "src/box.ts": "export const box = <T>(value: T) => ({ value });",
      "box.test.ts": `import { describe, expect, expectTypeOf, it } from "vitest";
import { box } from "./src/box";
it("infers", () => { const one = box(1); expectTypeOf(one).toEqualTypeOf<{ value: number }>(); expect(one).toBeDefined(); });
describe("types", () => it("reads a text", () => { const one = box("a"); const read = () => one.value.trim(); expect(read).toBeDefined(); }));
it("holds the value", () => { expect(box(1)).toBeDefined(); });`,
    });
    const { tests } = (await project.truegreen.prove())._unsafeUnwrap();
    expect(tests.map(({ cause }) => cause)).toEqual(["types", "types", "existence-only"]);
  });

  it("puts a text in place of a component's element, since any other object would crash the renderer", async () => {
    const project = runnerProject("vitest", {
      "src/frame.js": 'export const Frame = (child) => ({ $$typeof: Symbol.for("react.element"), child });',
      "frame.test.js": `import { expect, it } from "vitest";
import { Frame } from "./src/frame.js";
const render = (node) => (typeof node === "string" ? node : node.child.trim());
it("shows its child", () => { expect(render(Frame("hello"))).toBe("hello"); });`,
    });
    const { tests } = (await project.truegreen.prove())._unsafeUnwrap();
    expect(tests).toMatchObject([
      { verdict: "proven", witness: { after: expect.stringContaining('"truegreen"') } },
    ]);
  });

  it("follows Jest's hoisted mocks, its snapshots and the code that a set-up file loads", async () => {
    const project = runnerProject(
      "jest",
      {
        "src/rate.js": "exports.rate = () => 1;",
        "src/price.js": 'const { rate } = require("./rate");\nexports.price = (net) => net * rate();',
        "src/locale.js": 'globalThis.currency = "EUR";',
        "price.test.js": `const { price } = require("./src/price");
jest.mock("./src/rate", () => ({ rate() { if (!global) throw new Error("no"); return 2; } }));
it("matches", () => { expect(price(2)).toMatchInlineSnapshot("4"); });
it("has a currency", () => { expect(currency).toBe("EUR"); });`,
      },
      { jest: { setupFiles: ["./src/locale.js"] } },
    );
    expect(verdicts((await project.truegreen.prove())._unsafeUnwrap())).toEqual({
      matches: "proven",
      "has a currency": "proven",
    });
  });

  it("judges node:test's subtests, and follows a test into a subprocess", async () => {
    const project = libraryProject(
      "node",
      DOUBLE,
      {
        a: `import { execFileSync } from "node:child_process";
it("groups", async (t) => {
  await t.test("doubles", (t) => { t.plan(1); t.assert.equal(lib.double(4), 8); });
  await t.test("never asserts", () => { if (lib.missing) assert.equal(lib.double(4), 8); });
});
it("prints", () => { assert.equal(execFileSync(process.execPath, ["src/cli.js"], { encoding: "utf8" }), "6"); });`,
      },
      { "src/cli.js": 'import { double } from "./lib.js";\nprocess.stdout.write(String(double(3)));' },
    );
    expect(verdicts(await project.prove())).toEqual({
      doubles: "proven",
      "never asserts": "hollow",
      prints: "proven",
    });
  });

  it("neither repeats nor accuses a test of a large program, or of one that has no probes", async () => {
    const log = path.join(createProject({}).root, "runs");
    const parts = Array.from({ length: 30 }, (_, at) => `src/part${at}.js`);
    const project = libraryProject(
      "node",
      DOUBLE,
      {
        a: `import { execFileSync } from "node:child_process";
const run = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });
it("prints", () => { assert.equal(run("src/cli.js"), "6"); });
it("starts a build", () => { run("-e", 'fs.appendFileSync(${JSON.stringify(log)}, "b")'); });`,
      },
      {
        ...sharing(path.dirname(log)),
        ...Object.fromEntries(parts.map((part) => [part, ""])),
        "src/cli.js": `${parts.map((part) => `import "../${part}";`).join("")} import { double } from "./lib.js";
process.getBuiltinModule("node:fs").appendFileSync(${JSON.stringify(log)}, "a"); process.stdout.write(String(double(3)));`,
      },
    );
    const { tests, functions } = await project.prove();
    expect([tests.map(({ cause }) => cause), functions[0].verdict]).toEqual([
      ["subprocess", "subprocess"],
      "inconclusive",
    ]);
    expect(readFileSync(log, "utf8")).toBe("ab");
  });

  it("skips an install in the test script, which would write through the links to the user's dependencies", async () => {
    const project = createProject({
      "package.json": {
        type: "module",
        scripts: { test: "node node_modules/pnpm.cjs install && node --test" },
      },
      "node_modules/pnpm.cjs": 'require("node:fs").writeFileSync("node_modules/state", "installed");',
      "node_modules/state": "mine",
      "src/lib.js": `export ${DOUBLE}`,
      "a.test.js": `${RUNNERS.node.imports} import * as lib from "./src/lib.js"; ${DOUBLES}`,
    });
    const proof = (await createTruegreen({ cwd: project.root }).prove())._unsafeUnwrap();
    expect([verdicts(proof), project.read("node_modules/state")]).toEqual([{ doubles: "proven" }, "mine"]);
  });

  it("breaks a workspace sibling in the copy, not through its link", async () => {
    const project = createProject({
      "package.json": { type: "module", scripts: { test: "node --test" } },
      "packages/math/package.json": { type: "module", main: "index.js" },
      "packages/math/index.js": `export ${DOUBLE}`,
      "a.test.js": `${RUNNERS.node.imports} import * as lib from "math"; ${DOUBLES}`,
    });
    mkdirSync(path.join(project.root, "node_modules"));
    symlinkSync("../packages/math", path.join(project.root, "node_modules/math"));
    const proof = (await createTruegreen({ cwd: project.root }).prove())._unsafeUnwrap();
    expect(proof.tests[0].witness?.file).toBe("packages/math/index.js");
    expect(project.read("packages/math/index.js")).toBe(`export ${DOUBLE}`);
  });
});

describe("what cannot be judged", () => {
  it("tells a red test from one that the probes disturb", async () => {
    const project = libraryProject("node", DOUBLE, {
      a: `${DOUBLES}
it("is red", () => { assert.equal(lib.double(1), 3); });
it("reads source", () => { assert.equal(String(lib.double), "${DOUBLE}"); });`,
    });
    const proof = await project.prove();
    expect(proof.tests.map(({ verdict, cause }) => cause ?? verdict)).toEqual(["proven", "red", "disturbed"]);
    expect(proofStatus(proof)).toBe("BLOCKED");
  });

  it("says how a file fails that the probes keep from loading", async () => {
    const check = `if (String(lib.double) !== "${DOUBLE}") throw new Error("Not as written");`;
    const { tests } = await libraryProject("vitest", DOUBLE, { a: `${check}\n${DOUBLES}` }).prove();
    expect(tests).toMatchObject([{ cause: "disturbed", reason: expect.stringContaining("Not as written") }]);
  });

  it("does not take a script that fails half-way for one that has no more tests", async () => {
    const project = libraryProject("node", DOUBLE, { a: DOUBLES, b: DOUBLES });
    project.write({
      "package.json": { type: "module", scripts: { test: "node --test a.test.js && exit 3 && jest" } },
    });
    expect((await project.prove()).unfinished).toMatchObject([{ file: "b.test.js", cause: "not-run" }]);
  });

  it("stops at the budget, names what is left, and accuses nothing", async () => {
    const project = libraryProject("node", DOUBLE, {
      a: 'it("waits", () => new Promise((done) => setTimeout(done, 6e5)));',
    });
    const proof = await project.prove({ budget: 1 });
    expect(proof.unfinished).toMatchObject([{ file: "a.test.js", cause: "out-of-time" }]);
    expect(proof.functions.filter(({ verdict }) => verdict !== "inconclusive")).toEqual([]);
    expect(proofStatus(proof)).toBe("BLOCKED");
  });

  it("judges changed tests first under a budget, then suspect ones, then the rest", async () => {
    const log = path.join(createProject({}).root, "runs");
    const note = (name: string) =>
      `process.getBuiltinModule("node:fs").appendFileSync(${JSON.stringify(log)}, "${name}");`;
    const suspect = 'it("swallows", () => { try { assert.equal(lib.double(1), 2); } catch {} });';
    const project = libraryProject(
      "node",
      DOUBLE,
      { a: note("a") + DOUBLES, b: note("b") + suspect },
      sharing(path.dirname(log)),
    );
    project.commit();
    project.setTests({ c: `${note("c")} it("is new", () => { assert.equal(lib.double(2), 4); });` });
    expect(verdicts(await project.prove({ budget: 600 }))).toEqual({
      doubles: "proven",
      swallows: "hollow",
      "is new": "proven",
    });
    expect(readFileSync(log, "utf8")).toMatch(/^c+b+a/);
  });

  it.each([
    ["bad-option", { regression: true }],
    ["bad-option", { explain: "a.test.js" }],
    ["missing-path", { paths: ["b.test.js"] }],
    ["no-tests", { command: ["node", "--version"] }],
  ])("refuses with %s: %j", async (code, request) => {
    const { truegreen } = libraryProject("node", DOUBLE, { a: DOUBLES });
    expect((await truegreen.prove(request))._unsafeUnwrapErr().code).toBe(code);
  });

  it.runIf(process.platform === "linux").each(["SIGINT", "SIGKILL"] as const)(
    "leaves no process and no copy behind after %s",
    async (signal) => {
      const outside = createProject({ "tmp/.keep": "" });
      const mark = path.join(outside.root, "mark");
      const waits = `process.getBuiltinModule("node:fs").writeFileSync(${JSON.stringify(mark)}, process.cwd());
it("waits", () => new Promise((done) => setTimeout(done, 6e5)));`;
      const project = libraryProject("node", DOUBLE, { a: waits }, sharing(outside.root));
      const run = project.cli(["prove"], { env: { TMPDIR: path.join(outside.root, "tmp") } });
      const copy = await vi.waitUntil(() => existsSync(mark) && outside.read("mark"), 120_000);
      // The tests have process numbers of their own, so they are found by their folder.
      const isRunning = () => spawnSync("sh", ["-c", "readlink /proc/*/cwd"]).stdout.includes(copy);
      expect(isRunning()).toBe(true);

      run.child.kill(signal);
      await expect.poll(() => [isRunning(), existsSync(copy)], { timeout: 60_000 }).toEqual([false, false]);
    },
  );
});

describe("narrowing the work", () => {
  const TWO = `${DOUBLE}\nfunction half(n) { return n / 2; }`;
  const HALVES = 'it("halves", () => { assert.equal(lib.half(4), 2); });';

  it("reuses evidence until something that a test file loads has changed", async () => {
    const log = path.join(createProject({}).root, "runs");
    const note = (name: string) =>
      `process.getBuiltinModule("node:fs").appendFileSync(${JSON.stringify(log)}, "${name}");`;
    const project = libraryProject(
      "node",
      TWO,
      { a: note("a") + DOUBLES, b: note("b") + HALVES },
      sharing(path.dirname(log)),
    );
    const ranDuring = async () => {
      const before = existsSync(log) ? readFileSync(log, "utf8").length : 0;
      const proof = await project.prove();
      return [[...new Set(readFileSync(log, "utf8").slice(before))].sort().join(""), verdicts(proof).halves];
    };
    expect(await ranDuring()).toEqual(["ab", "proven"]);
    expect(await ranDuring()).toEqual(["", "proven"]);
    project.setTests({ b: `${note("b")} it("halves", () => { lib.half(4); });` });
    expect(await ranDuring()).toEqual(["b", "weak"]);
    project.setSource(`${TWO}\n// changed`);
    expect(await ranDuring()).toEqual(["ab", "weak"]);
  });

  it("judges afresh an edited file that holds a secret", async () => {
    const secret = 'const url = "postgres://ann:made-up-word@db";';
    const project = libraryProject("node", TWO, { b: secret + HALVES });
    expect(verdicts(await project.prove()).halves).toBe("proven");
    project.setTests({ b: `${secret} it("halves", () => { lib.half(4); });` });
    expect(verdicts(await project.prove()).halves).toBe("weak");
  });

  it("judges only the tests and functions that changed since a commit", async () => {
    const project = libraryProject("node", DOUBLE, { a: DOUBLES });
    const since = project.commit();
    project.setSource(TWO);
    project.setTests({ a: `${DOUBLES}\n${HALVES}` });
    const proof = await project.prove({ since });
    expect([verdicts(proof), proof.functions.map(({ name }) => name)]).toEqual([
      { halves: "proven" },
      ["half"],
    ]);
  });

  it("runs no test file that cannot reach the code that changed", async () => {
    const log = path.join(createProject({}).root, "runs");
    const others = ["b", "c", "d", "e"].map((name) => [
      `${name}.test.js`,
      `import { appendFileSync } from "node:fs"; it("runs", () => appendFileSync(${JSON.stringify(log)}, "${name}"));`,
    ]);
    const project = libraryProject(
      "node",
      DOUBLE,
      { a: DOUBLES },
      { ...Object.fromEntries(others), ...sharing(path.dirname(log)) },
    );
    const since = project.commit();
    project.setSource(TWO.replace("n * 2", "2 * n"));
    const { functions } = await project.prove({ since });
    expect(functions.map(({ verdict }) => verdict)).toEqual(["tested", "uncovered"]);
    expect(existsSync(log)).toBe(false);
  });

  it.each([
    ["", HALVES],
    ["b", DOUBLES],
  ])("runs the unchanged files [%s] until changed code is noticed", async (others, changed) => {
    const log = path.join(createProject({ runs: "" }).root, "runs");
    const note = `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(log)}, "b");`;
    const project = libraryProject(
      "node",
      TWO,
      { a: "", b: `${note}\n${HALVES}` },
      sharing(path.dirname(log)),
    );
    const since = project.commit();
    project.setSource(TWO.replace("n / 2", "n * 0.5"));
    project.setTests({ a: changed });
    expect((await project.prove({ since })).functions).toMatchObject([{ name: "half", verdict: "tested" }]);
    expect(readFileSync(log, "utf8")).toBe(others);
  });

  it("judges a changed test that a helper declares for an unchanged file", async () => {
    const helper = (expected: string) => ({
      "test-utils/shared.js": `import assert from "node:assert"; import { it } from "node:test";
export function behaves(double) {
  it("doubles", () => { const four = double(2); assert.equal(four, ${expected}); });
}`,
    });
    const uses = 'import { behaves } from "./test-utils/shared.js"; behaves(lib.double);';
    const project = libraryProject("node", DOUBLE, { a: uses }, helper("4"));
    const since = project.commit();
    project.write(helper("four"));
    expect(verdicts(await project.prove({ since }))).toEqual({ doubles: "hollow" });
  });

  it("runs new tests against the old code, and does not count a missing import", async () => {
    const project = libraryProject("node", "function double(n) { return n * n; }", { a: "" });
    const since = project.commit();
    project.setSource(TWO);
    project.setTests({
      a: `${DOUBLES}\n${HALVES}\nit("doubles two", () => { assert.equal(lib.double(2), 4); });`,
    });
    const proof = await project.prove({ since, regression: true });
    expect(proof.tests.map(({ onOldCode }) => onOldCode)).toEqual(["fails", "missing-import", "passes"]);
  });

  it("gives shards that merge into the whole", async () => {
    const project = libraryProject("node", TWO, { a: DOUBLES, b: HALVES });
    const shards = [
      await project.prove({ shard: { index: 1, total: 2 } }),
      await project.prove({ shard: { index: 2, total: 2 } }),
    ];
    const merged = mergeProofs(shards)._unsafeUnwrap();
    expect(shards.map(verdicts)).toEqual([{ doubles: "proven" }, { halves: "proven" }]);
    expect(merged.functions.map(({ verdict }) => verdict)).toEqual(["tested", "tested"]);
  });
});

describe("the command", () => {
  it("exits 1 on a hollow test, prints the inconclusive share, and exports the mutants", async () => {
    const project = libraryProject("node", "function isAdult(age) { return age >= 18; }", {
      a: `it("knows an adult", () => { assert.equal(lib.isAdult(40), true); });
it("checks *nobody*", () => { [].forEach((age) => assert.equal(lib.isAdult(age), false)); });`,
    });
    const { exit, stdout } = await project.cli(["prove", "--mutation-report", "out/mutants.json"]);
    expect(exit).toBe(1);
    expect(stdout).toContain("✗ checks *nobody*  a.test.js:4");
    expect(stdout).toContain("1 proven · 1 hollow · 0 inconclusive (0%)");
    expect(JSON.parse(project.read("out/mutants.json")).files["src/lib.js"].mutants).toContainEqual(
      expect.objectContaining({
        replacement: "age > 18",
        status: "Survived",
        location: { start: { line: 1, column: 32 }, end: { line: 1, column: 41 } },
      }),
    );
    const markdown = await render(JSON.parse(project.read(".truegreen/proof.json")), "markdown");
    expect(markdown._unsafeUnwrap()).toContain("- `a.test.js:4` checks \\*nobody\\*: It has assertions");
  });

  it("explains a witness as a diff, and replays it in a file with a BOM and CRLF", async () => {
    const project = libraryProject("node", "", { a: DOUBLES });
    project.write({
      "src/lib.js": "\uFEFF// größe\r\nexport function double(n) {\r\n\treturn n * 2;\r\n}\r\n",
    });
    const { exit, stdout } = await project.cli(["prove", "--explain", "a.test.js:3"]);
    expect(exit).toBe(0);
    expect(stdout).toContain(
      "at src/lib.js:2:\n    - {\n    - \treturn n * 2;\n    - }\n    + { return -7; }",
    );
    expect(stdout).toContain("the change fails the test:\n    AssertionError: -7 == 8");
  });
});
