import { existsSync } from "node:fs";
import vm from "node:vm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../../test/support/project.js";
import { showValue } from "../../src/subject/evaluate/show-value.js";
import { survey } from "../../src/subject/survey.js";

function subject(source: string, tests?: string, request = {}) {
  const header = 'import { expect, it, vi } from "vitest";\nimport * as shop from "../src/shop";\n';
  const files = {
    "src/shop.ts": source,
    ...(tests !== undefined && { "test/shop.test.ts": header + tests }),
  };
  const { root } = createProject(files);
  const projectFiles = Object.keys(files);
  const testFiles = projectFiles.filter((file) => file.startsWith("test/"));
  return {
    root,
    ...survey({ root, projectFiles, testFiles, files: projectFiles, gaps: 25, ...request }).modules[0],
  };
}

const calls = ({ gaps }) =>
  gaps.map(({ kind, example }) => [kind, example?.call, example?.result.returns ?? example?.result.message]);

const SHIPPING = "export const shipping = (total: number) => (total >= 50 ? 0 : 5);";
const BOTH_SIDES =
  'it.each([[10, 5], [80, 0]])("ships", (total, fee) => expect(shop.shipping(total)).toBe(fee));';

describe("gaps", () => {
  it.each([
    ["clean", SHIPPING],
    ["with a byte order mark and CRLF", `\ufeff// café\r\n${SHIPPING}\r\n`],
  ])("finds the boundary that the tests step over, in a file that is %s", (_, source) => {
    expect(calls(subject(source, BOTH_SIDES))).toEqual([["boundary", "shipping(50)", "0"]]);
  });

  it("finds nothing once the boundary is tested", () => {
    expect(
      subject(SHIPPING, `${BOTH_SIDES}\nit("is free at 50", () => expect(shop.shipping(50)).toBe(0));`).gaps,
    ).toEqual([]);
  });

  it("builds an input from its declared type to reach an error path", () => {
    const source = `interface Order { country: "UK" | "FR" }
      export function fee(order: Order) { if (order.country === "FR") throw new RangeError("No delivery there"); return 5; }`;
    const tests = 'it("charges", () => expect(shop.fee({ country: "UK" })).toBe(5));';
    expect(calls(subject(source, tests))).toEqual([
      ["error-path", 'fee({ country: "FR" })', "No delivery there"],
    ]);
  });

  it("reaches a private function through the export that calls it", () => {
    const source =
      'function label(n: number) { return n > 99 ? "many" : "few"; }\nexport const badge = async (n: number) => label(n);';
    const tests =
      'it("labels", async () => { await shop.badge(1); expect(await shop.badge(500)).toBe("many"); });';
    expect(subject(source, tests).gaps).toMatchObject([
      { function: "label", example: { call: "badge(99)", isAsync: true } },
    ]);
  });

  it("specifies no call that a change would alter only by a property that is undefined", () => {
    const source = "export const tag = (size?: number) => (size !== undefined ? { size } : {});";
    expect(subject(source, 'it("tags", () => expect(shop.tag(1)).toEqual({ size: 1 }));').gaps).toEqual([]);
  });

  it("calls an untested function so that it gives more than a blank or its argument", () => {
    const source = `${SHIPPING}\nexport const list = (...items: string[]) => items.join("+");`;
    const { example } = subject(source, BOTH_SIDES).gaps.find((gap) => gap.function === "list");
    expect(example.call).toMatch(/^list\("[^"]+", "[^"]+"\)$/);
  });

  it.each([
    [1, []],
    [50, ["boundary"]],
  ])("where a distant test cannot be followed, a bound of %i gives %j", (bound, kinds) => {
    const files = {
      "src/shop.ts": `export const one = () => 1;\nexport const isBulk = (size: number) => size > ${bound};`,
      "src/cart.ts": 'import { isBulk } from "./shop";\nexport const pack = (size) => isBulk(size);',
      "test/shop.test.ts": 'import { one } from "../src/shop";\nit("is one", () => expect(one()).toBe(1));',
      "test/cart.test.ts": `import { size } from "a-package";\nimport { pack } from "../src/cart";\nit("packs", () => expect(pack(size(${bound}))).toBe(true));`,
    };
    const projectFiles = Object.keys(files);
    const request = { projectFiles, testFiles: projectFiles.slice(2), files: ["src/shop.ts"], gaps: 25 };
    const [{ gaps }] = survey({ root: createProject(files).root, ...request }).modules;
    expect(gaps.map(({ kind }) => kind)).toEqual(kinds);
  });

  it("shows a change of state", () => {
    const source = "export class Counter { count = 0; up() { this.count++; } }";
    const { gaps } = subject(source, 'it("starts at 0", () => expect(new shop.Counter().count).toBe(0));');
    expect(gaps[0].example).toMatchObject({
      call: "aCounter.up()",
      effects: [{ read: "aCounter.count", value: "1" }],
    });
  });

  it("claims nothing of a function that a test runs in ways that cannot be followed", () => {
    const tests =
      'import { limit } from "a-package";\nit("ships", () => expect(shop.shipping(limit(50))).toBe(0));';
    expect(subject(SHIPPING, tests).gaps).toEqual([]);
  });

  it("does not take a function for run because an export names it", () => {
    const source = `${SHIPPING}\nconst tax = (n: number) => n / 5;\nexport { tax };`;
    const tests =
      'import { limit } from "a-package";\nit("ships", () => expect(shop.shipping(limit(50))).toBe(0));';
    expect(subject(source, tests).gaps).toMatchObject([{ function: "tax" }]);
  });

  it("does not take a glob for a comment, nor lose a private method, when it follows names", () => {
    const source = `export class Fees { #of(total: number) { return total >= 50 ? 0 : 5; } charge(total: number) { return this.#of(total); } }`;
    const tests =
      'import { at } from "a-package";\nit("ships", () => at("/*", new shop.Fees().charge(50), "*/"));';
    expect(subject(source, tests).gaps).toEqual([]);
  });

  it("finds the call that tells a surviving mutant from the code", () => {
    const mutant = {
      file: "src/shop.ts",
      line: 1,
      column: SHIPPING.indexOf(": 5") + 3,
      before: "5",
      after: "6",
      change: "5 → 6",
      status: "survived",
    };
    const { gaps } = subject(SHIPPING, BOTH_SIDES, { proof: { functions: [], mutants: [mutant] } });
    expect(gaps[0]).toMatchObject({ kind: "mutant", basis: "proof", example: { result: { returns: "5" } } });
  });

  it("leaves out the functions that a change did not touch", () => {
    expect(
      subject(`\n\n${SHIPPING}`, BOTH_SIDES, { changedLines: { "src/shop.ts": [[1, 1]] } }).gaps,
    ).toEqual([]);
  });
});

describe("observations", () => {
  it("gives each path of untested code once", () => {
    const [{ examples }] = subject(SHIPPING).observations;
    expect(examples.map(({ result }) => result.returns)).toEqual(["5", "0"]);
  });

  it.each([
    ["the clock", "export const f = () => Date.now();"],
    ["chance", "export const f = () => Math.random();"],
    ["the time zone", "export const f = () => new Date(0).getHours();"],
    ["the environment", "export const f = () => process.env.HOME ?? 1;"],
    [
      "a package, though its failure is caught",
      'import g from "g";\nexport function f() { try { return g(); } catch { return 1; } }',
    ],
    [
      "a package's function that was kept on loading",
      'import g from "g";\nconst h = g.h;\nexport const f = () => h() ?? 1;',
    ],
    ["an endless loop", "export function f() { for (;;); }"],
    ["a promise that never settles", "export const f = () => new Promise(() => {});"],
  ])("states no result that depends on %s", (_, source) => {
    expect(subject(source).observations).toEqual([]);
  });

  it("lets evaluated code write no file", () => {
    const target = `${createProject({}).root}/written`;
    const write = `writeFileSync(${JSON.stringify(target)}, "x")`;
    const { observations } = subject(
      `import { writeFileSync } from "node:fs";\n${write};\nexport const save = () => ${write};\nexport const one = () => 1;`,
    );
    expect([existsSync(target), observations.map((entry) => entry.function)]).toEqual([false, ["one"]]);
  });
});

it.each([
  ["export const isDue = (at) => Date.now() > at;", ["clock"]],
  ["export const isDue = (at, now = Date.now()) => now > at;", []],
  ["export const stamp = (event) => ({ event, at: Date.now() });", []],
  ["export function flip() { const roll = Math.random(); return roll < 0.5; }", ["randomness"]],
  [
    'import { Pool } from "pg";\nexport class Store { constructor() { this.pool = new Pool(); } }',
    ["constructed"],
  ],
  ["export class Log { static getInstance() { return (Log.one ??= new Log()); } }", ["singleton"]],
  ["export const note = () => Log.getInstance().add();", ["static-factory"]],
  ["export const load = (url) => (url ? fetch(url) : null);", []],
  [
    "export const load = (n) => fetch(n > 4 ? 1 : n > 3 ? 2 : n > 2 ? 3 : n > 1 ? 4 : n > 0 ? 5 : 6);",
    ["io"],
  ],
  ["export const route = () => 1;\napp.listen(80);", ["import-effect"]],
])("finds what is hard-wired in %s", (source, kinds) => {
  expect(subject(source, undefined, { gaps: 0 }).hardWired.map(({ kind }) => kind)).toEqual(kinds);
});

it("writes a value as source that gives the same value", () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 2 }), (value) => {
    const shown = showValue(value);
    fc.pre(shown !== undefined);
    expect(vm.runInThisContext(`(${shown.text})`)).toEqual(value);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ["(a, b) => a + b", "logic"],
  ["(net) => net * 1.2", "logic"],
  ["(lines) => lines.reduce(add)", "logic"],
  ["(amount) => Math.round(amount)", "logic"],
  ["(age) => age >= 18", "logic"],
  ['(id) => load("/users/" + id)', "glue"],
  ["(id) => { if (!id) return null; return load(id); }", "glue"],
])("takes %s for %s", (code, role) => {
  expect(subject(`export const f = ${code};`, undefined, { gaps: 0 }).functions[role]).toBe(1);
});

it("leaves a benchmark out, rates money above layout, and says where to start on code that cannot be evaluated", () => {
  const decides = (name) => `import db from "db";\nexport function ${name}() { if (db.isOpen()) db.go(); }`;
  const files = {
    "src/benchmark.ts": decides("measure"),
    "src/layout.ts": `import "./perf";\n${decides("arrange")}`,
    "src/perf.ts": decides("report"),
    "src/refunds.ts": decides("giveBack"),
  };
  const projectFiles = Object.keys(files);
  const request = {
    root: createProject(files).root,
    projectFiles,
    testFiles: [],
    files: projectFiles,
    gaps: 25,
  };
  const modules = survey(request).modules.toSorted((a, b) => b.risk - a.risk);
  expect(modules.map(({ file }) => file)).toEqual(["src/refunds.ts", "src/perf.ts", "src/layout.ts"]);
  expect(modules[0].gaps).toMatchObject([
    { reading: { call: "giveBack()", outcome: expect.stringContaining("`db.isOpen()`") } },
  ]);
});
