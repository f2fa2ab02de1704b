// These need compilers and a DOM that the repository does not install. `npm run test:versions` runs them.
import { describe, expect, it } from "vitest";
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
    "src/price.ts": `enum Sign { Euro = "€" }
export const LIMIT: number = 12;
export class Price { constructor(private readonly net: number) {} label(): string { return this.net + Sign.Euro; } }`,
    "price.test.ts": `import assert from "node:assert";
import { it } from "node:test";
import { LIMIT, Price } from "./src/price";
it("labels", () => { assert.equal(new Price(3).label(), "3€"); });
it("has a limit", () => { assert.equal(LIMIT, 12); });
it("checks each price", () => { for (const net of [] as number[]) assert.equal(new Price(net).label(), ""); });`,
  };

  it.each([
    ["tsx --test price.test.ts", "commonjs"],
    ["node --import tsx --test price.test.ts", "module"],
  ])("is proven through `%s` in a %s package", async (test, type) => {
    expect(await verdictsOf("node", files, { type, scripts: { test } })).toEqual([
      [4, "proven", "src/price.ts"],
      [5, "proven", "src/price.ts"],
      [6, "hollow", undefined],
    ]);
  });
});
