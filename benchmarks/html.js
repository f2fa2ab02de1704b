// How the HTML report copes with 5,000 findings, spread over 500 files and all in one.
// Usage: npm run -s build && node benchmarks/html.js
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import which from "which";
import { render } from "../dist/index.js";
import { aFileAnalysis, aFinding, anAudit } from "../dist/testing.js";

const FINDINGS = 5000;
const RUNS = 5;
const LINES_PER_TEST = 5;

const range = (length) => Array.from({ length }, (_, index) => index);
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Writes a file of hollow tests, and gives its analysis. */
function hollowFile(root, file, count) {
  const tests = range(count).map((index) => {
    const line = index * LINES_PER_TEST + 1;
    return {
      name: `adds up order ${index}`,
      suites: [],
      line,
      endLine: line + 3,
      layer: "unit",
      mode: "run",
    };
  });
  const body = "  const total = sum([1, 2]);\n  expect(total).toBe(total);\n";
  writeFileSync(
    path.join(root, file),
    tests.map(({ name }) => `it("${name}", () => {\n${body}});\n\n`).join(""),
  );
  const logic = tests.flatMap(({ line }) => [line + 1, line + 2]);
  const findings = tests.map(({ name, line }) =>
    aFinding({ file, line: line + 2, endLine: line + 2, tests: [{ name, line }] }),
  );
  return aFileAnalysis({
    file,
    tests,
    findings,
    lines: { total: count * LINES_PER_TEST, logic, assertion: [] },
  });
}

/** Milliseconds until the page has painted what the action led to. */
async function untilPainted(page, action) {
  const started = performance.now();
  await action();
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  return performance.now() - started;
}

async function measure(browser, root, files) {
  const analyses = range(files).map((index) => hollowFile(root, `order-${index}.test.ts`, FINDINGS / files));
  const audit = anAudit({ analyses });
  const report = path.join(root, "report.html");
  const samples = [];
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    const html = (await render(audit, "html", { cwd: root }))._unsafeUnwrap();
    const written = performance.now() - started;
    writeFileSync(report, html);
    const page = await browser.newPage();
    samples.push({
      "size, kB": Buffer.byteLength(html) / 1000,
      "write, ms": written,
      "open, ms": await untilPainted(page, () => page.goto(pathToFileURL(report).href)),
      "next finding, ms": await untilPainted(page, () => page.keyboard.press("j")),
      "filter, ms": await untilPainted(page, () => page.fill("input", "order")),
      "findings tab, ms": await untilPainted(page, () => page.evaluate("location.hash = 'view=findings'")),
    });
    await page.close();
  }
  return Object.fromEntries(
    Object.keys(samples[0]).map((name) => [name, Math.round(median(samples.map((sample) => sample[name])))]),
  );
}

const root = mkdtempSync(path.join(os.tmpdir(), "truegreen-html-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROME_PATH ?? which.sync("chromium"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"],
});
try {
  console.table({
    "500 files": await measure(browser, root, 500),
    "1 file": await measure(browser, root, 1),
  });
} finally {
  await browser.close();
  rmSync(root, { recursive: true });
}
