import vm from "node:vm";
import { HOOK } from "@truegreen/core/trials";
import fc from "fast-check";
import { ts } from "ts-morph";
import { describe, expect, it } from "vitest";
import { Switchboard } from "../../runner-kit/src/proving/switchboard.js";
import { instrument as instrumentSource } from "../src/instrument/instrument.js";

async function instrument(text: string, role = "production", file = "subject.tsx") {
  return instrumentSource({ file, text, role });
}

/** What a script leaves in `out`, or the kind of error that it throws. */
function outcomeOf(code: string, board?: Switchboard) {
  const compilerOptions = { target: ts.ScriptTarget.ES2022, jsx: ts.JsxEmit.React, jsxFactory: "Array.of" };
  const { outputText, diagnostics } = ts.transpileModule(code, {
    compilerOptions,
    fileName: "a.tsx",
    reportDiagnostics: true,
  });
  if (diagnostics?.length) throw new Error(`Does not parse: ${code}`);
  const switches = board?.file(0, globalThis);
  const context = { out: [], [HOOK]: () => switches };
  try {
    vm.runInNewContext(outputText, context);
    return JSON.stringify(context.out);
  } catch (error) {
    return error.name;
  }
}

const boardFor = (probes, ...changes) => {
  const board = new Switchboard(probes.length, { isProxy: () => false, onResult() {} });
  board.arm(changes);
  return board;
};

/** Switching a change on must do just what writing it into the source does. Gives the number of changes. */
async function checkSwitches(text: string) {
  const { code, probes } = await instrument(text);
  expect(outcomeOf(code, boardFor(probes))).toBe(outcomeOf(text));
  const changes = probes.flatMap((probe, id) => {
    if (probe.kind === "mutant") return [[`${id}`, probe.at, probe.edit.after]];
    if (probe.kind === "handover") return [[`${id}`, probe.at, probe.after]];
    return probe.kind === "function" ? [[`${id}:nothing`, probe.body, `{ ${probe.kept ?? ""} }`]] : [];
  });
  for (const [change, { start, end }, after] of changes) {
    const edited = text.slice(0, start) + after + text.slice(end);
    expect(outcomeOf(code, boardFor(probes, change)), edited).toBe(outcomeOf(edited));
  }
  return changes.length;
}

describe("production code", () => {
  it.each([
    ["no semicolons", "let a = 1\nlet b = a\na += 2\nb++\nout.push(a)\nout.push(b)"],
    [
      "conditions as statements",
      "const n = 1; n < 2 && out.push(n); n > 0 ? out.push(2) : out.push(3); [4].slice(0).map((m) => out.push(m))",
    ],
    [
      "optional chains",
      "const o = { s: ' a ' }, n = null; out.push(o?.s.trim().length, n?.s.trim().length, n?.[0], n?.())",
    ],
    ["a method's this", "const o = { n: 2, f() { return this?.n } }; out.push(o?.f(), (o?.f)())"],
    [
      "destructuring",
      "let a, b; [a, b = 3] = [1]; ({ a, b: [b] } = { a: b, b: [a] }); for ([a] of [[7]]) out.push(a, b)",
    ],
    [
      "classes",
      "class A { constructor(public n = 1) {} get m() { return this.n * 2 } } class B extends A { #k = 2; constructor() { super(3); this.n += this.#k } } out.push(new B().m)",
    ],
    [
      "generators and directives",
      "function* g(n) { 'use strict'; for (const i of [1, 2]) if (i < n) yield i; else yield -i } out.push(...g(2))",
    ],
    [
      "types and enums",
      "enum E { A = 'a' } type T = 'x' | 1; const f = <V,>(v: V): V => v; out.push(E.A, f<T>('x' as const), 2 satisfies number)",
    ],
    ["JSX", "const t = true; out.push(<a id='x' title='&amp;' n={1 + 1}>{t && <b />} text</a>)"],
    [
      "mixed logic",
      "const a = null, b = 0, c = 2; out.push(a ?? b ?? c, (a ?? b) || c, a || b && c, !a && !b)",
    ],
    [
      "tight code",
      "function f(a){if(a)return'x';else return`y${a}`}const g=a=>({a});out.push(f(1),f(0),g(1),typeof'',1 .toFixed())",
    ],
    [
      "a loop that ends in a result",
      "function f(all) { for (const n of all) if (n > 1) return n\n return 0 } out.push(f([1, 2]))",
    ],
    [
      "labels and switches",
      "x: for (const i of [1, 2, 3]) { switch (i) { case 1: continue x; case 2: out.push('two'); break; default: break x } }",
    ],
    [
      "private constants",
      "const N = 2, S = /a+/, G = /b+/g, T = 't'; function f(x) { return [x + N, N, S.test('aa'), 'bb'.replace(G, T), { T }] } out.push(f(1))",
    ],
    [
      "values that are handed on",
      "const N = 2; class A { n = null; constructor(public m, o) { this.o = o?.p } } function f(a, back) { let b; ({ a: b, a } = { a }); back({ a, b: a + N, N }, new A(a, { p: `${b}` }), <i>{a}</i>) } f(1, (...all) => out.push(all))",
    ],
    ["regular expressions", "out.push(/^a+[bc]\\d{2}$/.test('aab12'), 'a b'.replace(/\\s*(?:b)/g, '-'))"],
    [
      "CRLF, tabs and non-ASCII",
      "function größe(a) {\r\n\treturn a > 1 // 😀\r\n\t\t? 'groß'\r\n\t\t: 'klein'\r\n}\r\nout.push(größe(2))",
    ],
  ])("switches as it would be edited: %s", async (_, text) => {
    expect(await checkSwitches(text)).toBeGreaterThan(3);
  });

  it("switches as it would be edited: any expression", async () => {
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom("a", "b", "2", "true", "'s'", "[a]"),
        fc
          .tuple(
            tie("expression"),
            fc.constantFrom(..."+ - * % < >= === && ||".split(" ")),
            tie("expression"),
          )
          .map((parts) => parts.join(" ")),
        fc
          .tuple(fc.constantFrom("!", "-", ""), tie("expression"))
          .map(([sign, inner]) => `${sign}(${inner})`),
        fc.tuple(tie("expression"), tie("expression")).map(([test, value]) => `(${test} ? ${value} : b)`),
      ),
    }));
    const property = fc.asyncProperty(expression, async (text) => {
      await checkSwitches(`const [a, b] = [3, 0]; ${text} && out.push(a, b)`);
    });
    await fc.assert(property, { seed: 4, numRuns: 25 });
  });

  it("ends an endless loop", async () => {
    const { code, probes } = await instrument("for (let i = 0; i < 3; i++) try { out.push(i) } catch {}");
    const board = boardFor(probes, `${probes.findIndex(({ edit }) => edit?.after === "i--")}`);
    board.stepLimit = 100;
    expect(outcomeOf(code, board)).toBe("Error");
  });

  it("leaves alone what tools read from the text", async () => {
    const text = 'const a = require("a");\nimport("b");\nmodule.exports = { a };\n';
    expect((await instrument(text, "production", "a.js")).code).toContain('require("a");\n');
    expect((await instrument(text, "production", "a.js")).code).toContain(
      'import("b");\nmodule.exports = { a };',
    );
  });

  it("turns type checks off below a docblock", async () => {
    const { code } = await instrument("/** @flow strict */\nlet a: number;", "test", "a.test.ts");
    expect(code).toMatch(/^\/\*\* @flow strict \*\/\s+\/\/ @ts-nocheck\nlet a/);
  });

  it("names the cause where a file does not parse", async () => {
    expect(await instrument("let = ;")).toEqual({ problem: "Expression expected." });
  });

  it.each([
    [false, "const LIMIT = 5, NAMES = new Set(['a']); export const f = () => { let n = 0; return ++n }"],
    [true, "let n = 0; export const f = () => ++n"],
    [true, "const seen = []; export const f = (a) => seen.push(a)"],
    [true, "export const store = createStore()"],
    [true, "import fs from 'node:fs'"],
    [true, "const { get } = require('https')"],
    [false, "export const f = (host) => 'https://' + host + join('http', 'fs')"],
    [false, "const n = 5, all = []; export const f = (n) => { const all = []; return all.push(++n) }"],
    [true, "let n = 0; export const f = (n) => ++n, g = () => { { let n } return ++n }"],
    [true, "export let f; (function (n) { f = () => ++n; let m = 0; f.g = () => ++m })(0)"],
  ])("holds state: %s for %s", async (holdsState, text) => {
    expect((await instrument(text)).probes[0].holdsState).toBe(holdsState);
  });
});

describe("what a compiler plug-in reads", () => {
  it.each([
    ['import lazy from "next/dynamic";', 'lazy(() => import("./a"), { ssr: false })'],
    ['import { Inter as Font } from "next/font/google";', 'Font({ subsets: ["latin"] })'],
    ['import * as stylex from "@stylexjs/stylex";', 'stylex.create({ a: { color: "red" } })'],
    ['import { t } from "@lingui/core/macro";', "t`Page ${n + 1}`"],
    ['import { Trans } from "@lingui/macro";', "<Trans>Page {n + 1}</Trans>"],
  ])("stays as written: %s", async (imports, use) => {
    const { code } = await instrument(`${imports} const a = ${use};`);
    expect(code).toContain(`const a = ${use};`);
    expect((await instrument(`const a = ${use};`)).code).not.toContain(use);
  });
});

describe("test code", () => {
  it.each([
    ["expect(a).toEqual(expect.any(String))", ["value"]],
    ["await expect(a).rejects.toThrow()", ["value"]],
    ["expect(a).to.be.true", ["value"]],
    ["a.should.equal(1)", ["value"]],
    ["t.assert.strictEqual(a, 1)", ["value"]],
    ["same(a, 1)", ["value"]],
    ["await request(app).get('/').expect(200)", ["value"]],
    ["expect(list.find(isAdmin)).toBeDefined()", ["value"]],
    ["expect(button?.attributes('disabled')).toBeDefined()", ["value"]],
    ["expect(button.attributes().disabled).toBeDefined()", ["value"]],
    ["expect(button.getAttribute('hidden')).not.toBeNull()", ["value"]],
    [
      "expect(nodes.get('a')).to.exist; assert(routes[path]); assert(routes['/a'])",
      ["value", "value", "value"],
    ],
    ["assert(store.get()); assert(rows[0]); assert(user['id'])", ["existence", "existence", "existence"]],
    ["expect(wrapper.emitted().save).toBeTruthy(); assert(wrapper.emitted('save'))", ["value", "value"]],
    ["expect(commit).toHaveBeenCalledWith(expect.anything(), { id: 1 })", ["value"]],
    ["expect(a).toEqual(expect.anything())", ["existence"]],
    ["expect(a).not.toBeNull()", ["existence"]],
    ["assert(a)", ["existence"]],
    ["expect(typeof a).toBe('string')", ["existence"]],
    ["expect(a).toMatchObject({ id: a.id })", ["existence"]],
    ["expect(a).toHaveProperty('id', a.id)", ["existence"]],
    ["expect(a).toMatchObject({ id: a.id, owner: a.id })", ["value"]],
    ["assert.fail()", ["tripwire"]],
    ["expect(true).toBe(false)", ["tripwire"]],
    ["try { f() } catch (error) { expect(error).toBeUndefined() }", ["tripwire"]],
    ["if (!a) throw new Error()", ["throw"]],
    ["expect(a); expect(a).toBeTruthy", ["incomplete", "incomplete"]],
    ["expect.assertions(1); expect.extend({})", []],
    ["beforeEach(() => { expect(a).toBe(1) })", ["setup"]],
  ])("reads %s as %j", async (body, strengths) => {
    const { probes } = await instrument(`import { equal as same } from "node:assert"; ${body}`, "test");
    expect(probes.filter(({ kind }) => kind === "assertion").map(({ strength }) => strength)).toEqual(
      strengths,
    );
  });

  it.each([
    [true, "const a = f(); const b = a; expect(a).toBe(b)"],
    [true, "const a = f(); f(); const [b] = [a]; assert.equal(b, a)"],
    [true, "const a = f(); const box = { n: 1, a }; expect(box.a).toEqual(a)"],
    [true, "const a = f(); expect(a).toEqual({ ...a })"],
    [true, "const a = f(); expect(a === a).toBe(true)"],
    [true, "const a = f(); const same = (x) => x; expect(same(a)).toBe(a)"],
    [true, "const a = f(); const stub = vi.fn(() => a); expect(stub()).toBe(a)"],
    [true, "const a = f(); const seen = []; seen.push(a); expect(seen[0]).toBe(a)"],
    [true, "const a = f(); const m = new Map(); m.set(1, a); expect(m.get(1)).toBe(a)"],
    [true, "const a = f(); expect(await Promise.resolve(a)).toBe(a)"],
    [true, "const a = f(); let b; b = a; expect(b).toBe(a)"],
    [true, "const a = f(); function keep(x) { return x } expect(keep(a)).toBe(a)"],
    [true, "const a = f(); expect(echo(a)).toBe(a)"],
    [true, "const a = f(); const seen = []; seen.push(a); expect(seen.pop()).toBe(a)"],
    [true, "const a = f(); const box = {}; box.kept = a; expect(box).toEqual({ kept: a })"],
    [true, "const a = f(); const { total } = a; const b = a; expect(b.total).toBe(total)"],
    [true, "const a = f(); expect(`${a}`).toBe(a)"],
    [true, "const a = f(); expect(a.slice()).toEqual(Object.assign({}, a))"],
    [false, "const a = f(); const n = a.n; t.mock.timers.tick(5); assert.equal(a.n, n)"],
    [false, "const a = f(); const n = a.n; expect(run).toThrow(); expect(a.n).toBe(n)"],
    [false, "const a = f(); const n = a.n; a.other = 1; expect(a.n).toBe(n)"],
    [false, "const a = f(); let b = a; for (const x of xs) { expect(b).toBe(a); b = g(x) }"],
    [false, "const a = f(); let b = a; [b] = g(); expect(b).toBe(a)"],
    [false, "const a = f(); const b = a; for (const b of xs) expect(b).toBe(a)"],
    [false, "const a = f(); const box = { a }; const { spoil } = make([box]); expect(box.a).toBe(a)"],
    [false, "const a = f(); const box = { a }; on(() => spoil(box)); expect(box.a).toBe(a)"],
    [false, "const a = f(); const echo = load(); expect(echo(a)).toBe(a)"],
    [false, "let ok = false; f(); ok = true; const yes = true; expect(ok).toBe(yes)"],
    [false, "const a = f(); const m = new Map([[1, a]]); evict(m); expect(m.get(1)).toBe(a)"],
    [false, "const a = f(); const seen = []; on(() => { seen.push(a) }); expect(seen[0]).toBe(a)"],
    [false, "const a = f(); const stub = vi.fn(() => a); patch(stub); expect(stub()).toBe(a)"],
    [false, "const before = count; await tick; expect(count).toBe(before)"],
    [false, "expect(f()).toBe(f())"],
    [false, "const before = cart.total; cart.remove(); expect(cart.total).toBe(before)"],
    [false, "const a = f(); const before = [...a]; sort(a); expect(a).toEqual(before)"],
    [false, "const a = f(); const box = { a }; freeze(box); expect(box.a).toBe(a)"],
    [false, "const a = f(); let b = a; on(() => { b = 1 }); expect(b).toBe(a)"],
    [true, "const a = f(); expect(a).to.deep.equal(a)"],
    [false, "const a = f(); clean(a).should.eql(a)"],
    [false, "const a = f(); expect(table).to.have.property(a).that.equal(a)"],
    [false, "const a = f(); expect(a).to.have.nested.property('b').equal(a)"],
    [false, "const before = count; bump(); expect(count).toBe(before)"],
  ])("sees a value compared with itself: %s in %s", async (expected, body) => {
    const { probes } = await instrument(`const echo = (x) => x; it("a", async () => { ${body} })`, "test");
    expect(probes.some(({ same }) => same === "value" || same === "read")).toBe(expected);
  });

  it("tells an assertion's own failure from a crash in its arguments", async () => {
    const prelude = "const expect = (a) => ({ toBe(b) { if (a !== b) throw new Error() } });";
    const failedIn = async (assertion: string) => {
      const { code, probes } = await instrument(prelude + assertion, "test");
      const board = boardFor(probes);
      outcomeOf(code, board);
      return board.take().failed.map((id) => probes[id].strength);
    };
    expect(await failedIn("expect(1).toBe(1 + 1,)")).toContain("value");
    expect(await failedIn("expect(1).toBe(missing)")).toEqual([]);
    expect(await failedIn("expect(1).toBe(1)")).toEqual([]);
  });
});
