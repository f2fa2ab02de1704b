import type { FileAnalysis, FileProblem } from "@truegreen/core";
import { createProject, type Files } from "../../../test/support/project.js";
import { sourceAnalyzer, type SourceAnalyzerOptions } from "../src/audit/source-analyzer.js";

/** The production code that the examples are tests of. */
export const SHOP: Files = {
  "package.json": { name: "shop", devDependencies: { jest: "30" } },
  "src/cart.js": `import { fetchRate } from "./rates.js";
export function total(prices) {
  if (prices.some((price) => price < 0)) throw new RangeError("negative price");
  return prices.reduce((sum, price) => sum + price, 0);
}
export const convert = async (amount, currency) => amount * (await fetchRate(currency));
export const LIMIT = 50;
export class Cart {
  constructor() {
    this.state = "open";
  }
}
export function describeLoad(count) {
  return count > LIMIT ? "full" : "light";
}
`,
  "src/rates.js": "export async function fetchRate(currency) {}\n",
  "src/orders.js": ["createOrder", "ship", "findOrder", "listOrders", "applyDiscount", "archive", "watch"]
    .map((name) => `export function ${name}() {}\n`)
    .join(""),
  "src/index.js": `export * from "./cart.js";\nexport { fetchRate } from "./rates.js";\n`,
};

export async function analyzeAll(files: Files, targets: string[], options?: SourceAnalyzerOptions) {
  const { root } = createProject(files);
  const results: (FileAnalysis | FileProblem)[] = [];
  const request = { root, files: targets, projectFiles: Object.keys(files) };
  for await (const result of sourceAnalyzer(options).analyze(request)) results.push(result);
  return results;
}

/** Analyses one test file of the shop. A first line such as `// test/a.e2e.js` gives its path. */
export async function analyze(code: string, more: Files = {}, options?: SourceAnalyzerOptions) {
  const file = /^\/\/ (\S+\.[jt]sx?)\n/.exec(code)?.[1] ?? "test/shop.test.tsx";
  const [result] = await analyzeAll({ ...SHOP, ...more, [file]: code }, [file], options);
  if ("cause" in result) throw new Error(`${result.cause}: ${result.message}`);
  return result;
}

/** The rules that report firmly, or that failed. */
export async function rulesFiredBy(code: string, more?: Files) {
  const { findings, failedRules } = await analyze(code, more);
  const firm = findings.filter(({ confidence }) => confidence === "high").map(({ rule }) => rule);
  return [...new Set(firm), ...failedRules.map(({ message }) => message)];
}
