// These need compilers and a DOM that the repository does not install. `npm run test:versions` runs them.
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { createProject } from "./support/project.js";
import { runnerProject, type RunnerName } from "./support/runners.js";

const COMPONENT = {
  "tsconfig.json": { compilerOptions: { jsx: "react-jsx", target: "es2022", module: "commonjs" } },
  "src/rate.ts": "export const rate = (): number => 1;",
  "src/price.tsx": `import { useState } from "react";
import { rate } from "./rate";
enum Sign { Euro = "€" }
export function Price({ net }: { net: number }) {
  const [count, setCount] = useState<number>(1);
  return <button title="price" onClick={() => setCount(count + 1)}>{count * net * rate()}{Sign.Euro}</button>;
}`,
};

const componentTests = (
  mocker: string,
) => `import { fireEvent, render, screen } from "@testing-library/react";
import { Price } from "./src/price";
${mocker}.mock("./src/rate", () => ({ rate: () => 2 }));
it("converts", () => { render(<Price net={3} />); expect(screen.getByRole("button").textContent).toBe("6€"); });
it("adds one", async () => { render(<Price net={3} />); fireEvent.click(screen.getByTitle("price")); await screen.findByText("12€"); });
it("checks each link", () => { render(<Price net={3} />); screen.queryAllByRole("link").forEach((link) => expect(link.id).toBe("a")); });`;

async function verdictsOf(runner: RunnerName, files: Record<string, string | object>, manifest: object) {
  const proof = (await runnerProject(runner, files, manifest).truegreen.prove())._unsafeUnwrap();
  return proof.tests.map(({ line, verdict, witness }) => [line, verdict, witness?.file]);
}

const COMPONENT_VERDICTS = [
  [4, "proven", "src/price.tsx"],
  [5, "proven", "src/price.tsx"],
  [6, "hollow", undefined],
];

describe("JSX under jsdom, with a mocked module", () => {
  const presets = [
    ["@babel/preset-env", { targets: "ie 11" }],
    ["@babel/preset-react", { runtime: "automatic" }],
    "@babel/preset-typescript",
  ];
  const jsc = { parser: { syntax: "typescript", tsx: true }, transform: { react: { runtime: "automatic" } } };

  it.each([
    ["babel-jest", { presets }],
    ["ts-jest", { diagnostics: { ignoreCodes: [7016, 7026] } }],
    ["@swc/jest", { jsc }],
  ])("is proven through %s", async (...transformer) => {
    const jest = { testEnvironment: "jsdom", transform: { "\\.tsx?$": transformer } };
    const files = { ...COMPONENT, "price.test.tsx": componentTests("jest") };
    expect(await verdictsOf("jest", files, { jest })).toEqual(COMPONENT_VERDICTS);
  });

  it("is proven through Vite's React plugin", async () => {
    const files = {
      ...COMPONENT,
      "price.test.tsx": componentTests("vi"),
      "vitest.config.js": `import react from "@vitejs/plugin-react";
export default { plugins: [react()], test: { environment: "jsdom", globals: true } };`,
    };
    expect(await verdictsOf("vitest", files, {})).toEqual(COMPONENT_VERDICTS);
  });
});

describe("TypeScript under node:test", () => {
  const files = {
    "src/price.ts": `export enum Sign { Euro = "€" }
export const LIMIT: number = 12;
export class Price { constructor(private readonly net: number) {} label(): string { return this.net + Sign.Euro; } }`,
    "price.test.ts": `import assert from "node:assert";
import { it } from "node:test";
import { LIMIT, Price, Sign } from "./src/price";
it("labels", () => { assert.equal(new Price(3).label(), "3€"); });
it("has a limit", () => { assert.equal(LIMIT, 12); });
it("checks each price", () => { for (const net of [] as number[]) assert.equal(new Price(net).label(), ""); });
it("has a sign", () => { assert.equal(Sign.Euro, "€"); });`,
  };

  it.each([
    ["tsx --test price.test.ts", "commonjs"],
    ["node --import tsx --test price.test.ts", "module"],
  ])("is proven through `%s` in a %s package", async (test, type) => {
    expect(await verdictsOf("node", files, { type, scripts: { test } })).toEqual([
      [4, "proven", "src/price.ts"],
      [5, "proven", "src/price.ts"],
      [6, "hollow", undefined],
      [7, "proven", "src/price.ts"],
    ]);
  });
});

describe("components", () => {
  const tests = (library: string) => `${library}
it("shows the total", () => { expect(render().container.textContent).toContain("Total 6"); });
it("is sold out at none", () => { expect(render().container.querySelector("button").disabled).toBe(true); });
it("shows the price in euros", () => { const { container } = render(); expect(container).toBeTruthy(); });`;

  it.each([
    [
      "vue",
      'import plugin from "@vitejs/plugin-vue"; const plugins = [plugin()];',
      `<script setup lang="ts">
const props = defineProps<{ net: number; left: number }>();
function total(): number { return props.net * 2; }
</script>
<template>
  <div>
    <p>Total {{ total() }}</p>
    <button :disabled="left < 1">Buy</button>
  </div>
</template>`,
      `import { createApp } from "vue"; import Price from "./src/Price.vue";
function render() { const container = document.createElement("div"); createApp(Price, { net: 3, left: 0 }).mount(container); return { container }; }`,
    ],
    [
      "vue",
      'import plugin from "@vitejs/plugin-vue"; const plugins = [plugin()];',
      `<script>
export default { props: ["net", "left"],
  computed: { total() { const { net } = this; return net * 2; } },
};
</script>
<template>
  <p>Total {{ total }}</p>
  <button :disabled="left < 1">Buy</button>
</template>`,
      `import { createApp } from "vue"; import Price from "./src/Price.vue";
function render() { const container = document.createElement("div"); createApp(Price, { net: 3, left: 0 }).mount(container); return { container }; }`,
    ],
    [
      "svelte",
      `import { svelte } from "@sveltejs/vite-plugin-svelte"; import { svelteTesting } from "@testing-library/svelte/vite";
const plugins = [svelte(), svelteTesting()];`,
      `<script lang="ts">
let { net, left }: { net: number; left: number } = $props();
function total(): number { return net * 2; }
</script>

<div>
  <p>Total {total()}</p>
  <button disabled={left < 1}>Buy</button>
</div>`,
      `import * as library from "@testing-library/svelte"; import Price from "./src/Price.svelte";
const render = () => library.render(Price, { net: 3, left: 0 });`,
    ],
  ])(
    "breaks the script and the markup of a .%s file (%#)",
    async (extension, plugins, component, library) => {
      const file = `src/Price.${extension}`;
      const { truegreen } = runnerProject("vitest", {
        [file]: component,
        "price.test.js": tests(library),
        "vitest.config.js": `${plugins}\nexport default { plugins, test: { environment: "jsdom", globals: true } };`,
      });
      const proof = (await truegreen.prove({ mutants: true }))._unsafeUnwrap();
      expect(proof.tests.map(({ verdict, witness }) => [verdict, witness?.file])).toEqual([
        ["proven", file],
        ["proven", file],
        ["weak", undefined],
      ]);
      const mutantTo = (after: string) => proof.mutants.find((mutant) => mutant.after.endsWith(after));
      expect(mutantTo("net / 2")).toMatchObject({ file, line: 3, status: "killed" });
      expect(mutantTo("left >= 1")).toMatchObject({ file, status: "killed" });
      expect(mutantTo("left <= 1")).toMatchObject({ file, status: "survived" });
      const { line } = mutantTo("left <= 1");
      expect(component.split("\n")[line - 1]).toContain("left < 1");
    },
  );
});

it("leaves a project of Vitest to the browser, and proves the others", async () => {
  const browser = { enabled: true, provider: "playwright", instances: [{ browser: "chromium" }] };
  const projects = [
    { test: { name: "client", include: ["page.test.js"], browser } },
    { test: { name: "server", include: ["price.test.js"] } },
  ];
  const { truegreen } = runnerProject("vitest", {
    "vitest.config.js": `export default ${JSON.stringify({ test: { projects } })};`,
    "src/lib.js": "export function price(n) { return n * 2; }\nexport function title() { return `Tea`; }",
    "price.test.js": 'import { price } from "./src/lib.js"; it("prices", () => expect(price(2)).toBe(4));',
    "page.test.js": 'import { title } from "./src/lib.js"; it("titles", () => expect(title()).toBe("Tea"));',
  });
  const { tests, functions, unfinished } = (await truegreen.prove())._unsafeUnwrap();
  expect([...tests, ...functions].map(({ name, verdict, cause }) => [name, cause ?? verdict]).sort()).toEqual(
    [
      ["price", "tested"],
      ["prices", "proven"],
      ["title", "inconclusive"],
      ["titles", "unsupported-runner"],
    ],
  );
  expect(unfinished).toEqual([]);
  expect((await truegreen.prove())._unsafeUnwrap()).toMatchObject({ tests, functions });
});

describe("a Mocha that imports CommonJS", () => {
  it("loads the file anew for each trial", async () => {
    const { truegreen } = runnerProject("mocha", {
      "src/stock.js":
        "exports.LIMIT = 12; exports.DEPOSIT = 3;\nexports.restock = (shelf) => { shelf.length = 12; };",
      "a.test.js": `const { DEPOSIT, LIMIT, restock } = require("./src/stock.js");
it("has a limit", () => { restock([]); assert.equal(LIMIT, 12); });
it("has a deposit", () => { assert.equal(DEPOSIT, 3); });`,
    });
    const { tests, functions } = (await truegreen.prove())._unsafeUnwrap();
    expect([...tests, ...functions].map(({ verdict }) => verdict)).toEqual([
      "proven",
      "proven",
      "pseudo-tested",
    ]);
  });
});

it("keeps the process of Jest 29 where broken code leaves a rejection behind its last test", async () => {
  const log = path.join(createProject({}).root, "runs");
  const project = runnerProject(
    "jest",
    {
      "truegreen.config.json": { sandbox: { folders: [path.dirname(log)] } },
      "src/limit.js": "const LIMIT = 12; module.exports = { LIMIT };",
      "a.test.js": `const { LIMIT } = require("./src/limit.js");
require("node:fs").appendFileSync(${JSON.stringify(log)}, process.env.STARTED + " ");
afterAll(() => { if (LIMIT !== 12) require("node:timers").setImmediate(() => Promise.reject(new Error("late"))); });
it("is a dozen", () => { expect(LIMIT).toBe(12); });`,
    },
    { scripts: { test: "STARTED=$(node -p 'Date.now()') jest" } },
  );

  expect((await project.truegreen.prove())._unsafeUnwrap().tests).toMatchObject([{ verdict: "proven" }]);
  expect(new Set(readFileSync(log, "utf8").trim().split(" ")).size).toBe(1);
});
