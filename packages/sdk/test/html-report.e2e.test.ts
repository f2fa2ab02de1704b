import { symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import {
  aFinding,
  aJudgedFunction,
  aJudgedMutant,
  aJudgedTest,
  anAudit,
  aProof,
  aReceipt,
  aTestResult,
} from "@truegreen/core/testing";
import { render } from "@truegreen/sdk";
import axe from "axe-core";
import { chromium, type Browser, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { BROWSER } from "../../../test/support/browser.js";
import { createProject, type Files } from "../../../test/support/project.js";

const CART = `import { sum } from "../src/cart";

it("adds up the prices", () => {
  const total = sum([1, 2]);
  expect(total).toBe(total);
});
`;
const SOURCES = {
  "test/cart.test.ts": CART,
  "test/tax.test.ts": CART,
  "test/price.test.ts": CART,
  "src/price.ts": "export function price(net, tax) {\n  return net + tax;\n}\n",
};
const AUDIT = anAudit({
  findings: [
    aFinding({ file: "test/tax.test.ts" }),
    aFinding({ rule: "call-only", priority: "P1", voidsTests: false, message: "Only calls are checked." }),
    aFinding({ rule: "broken-chain", confidence: "low", line: 4, endLine: 4, message: "A guess." }),
  ],
});

const html = async (document: { kind: string }, cwd: string) =>
  (await render(document, "html", { cwd }))._unsafeUnwrap();

describe("the sources in an HTML report", () => {
  it("are redacted", async () => {
    const key = `ghp_${"a".repeat(36)}`;
    const { root } = createProject({ "test/cart.test.ts": `const key = "${key}";\n${CART}` });

    const page = await html(anAudit({ findings: [aFinding({ evidence: key })] }), root);

    expect(page).toContain(String.raw`const key = \"[redacted]\";`);
    expect(page).not.toContain(key);
  });

  it("are only the project's own code, whatever the document names", async () => {
    const { root } = createProject({ "outside.ts": "private one", "app/.env": "private two" });
    symlinkSync(path.join(root, "outside.ts"), path.join(root, "app/link.ts"));
    const files = ["../outside.ts", path.join(root, "outside.ts"), "link.ts", ".env", "gone.ts"];

    const page = await html(
      anAudit({ findings: files.map((file) => aFinding({ file })) }),
      path.join(root, "app"),
    );

    expect(page).not.toMatch(/private (one|two)/);
    expect(page.match(/"withheld":/g)).toHaveLength(files.length);
  });

  it("are the same with CRLF and a byte order mark", async () => {
    const project = createProject(SOURCES);
    const clean = await html(AUDIT, project.root);
    project.write({ "test/cart.test.ts": `\uFEFF${CART.replaceAll("\n", "\r\n")}` });

    expect(await html(AUDIT, project.root)).toBe(clean);
  });
});

describe.skipIf(!BROWSER)("an HTML report in a browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"];
    browser = await chromium.launch({ executablePath: BROWSER, args });
  });
  afterAll(() => browser.close());

  async function open(document: { kind: string }, files: Files = SOURCES) {
    const project = createProject(files);
    project.write({ "report.html": await html(document, project.root) });
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const noise: string[] = [];
    page.on("pageerror", (error) => noise.push(error.message));
    page.on("console", (message) => noise.push(message.text()));
    await page.goto(pathToFileURL(path.join(project.root, "report.html")).href);
    page.on("request", (request) => noise.push(request.url()));
    return { page, noise };
  }

  const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();
  async function openTab(page: Page, name: string) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator(".tabs [aria-current=true]", { hasText: name }).waitFor();
  }

  it("shows the status, the files worst first, and each finding under its line", async () => {
    const { page, noise } = await open(AUDIT);

    expect(await texts(page, "h1")).toEqual(["FAIL Rewrite required (Gate 1: Impact)."]);
    expect(await texts(page, ".file :is(.name, .score)")).toEqual([
      "tax.test.ts",
      "0%",
      "cart.test.ts",
      "50%",
    ]);
    expect(await texts(page, ".line:has(+ .remark), .remark > p")).toEqual([
      "  expect(total).toBe(total);",
      "total is compared with itself.",
    ]);
    await openTab(page, "Suite shape");
    expect(await texts(page, ".layer:last-of-type")).toEqual(["unit2 tests1 weak1 proving nothing"]);
    expect(noise).toEqual([]);
  });

  it("filters by kind, rule and text, and keeps leads out until asked", async () => {
    const { page } = await open(AUDIT);
    await openTab(page, "Findings");
    const rules = () => texts(page, ".remark .rule");

    expect(await rules()).toEqual(["tautology", "call-only"]);
    await page.getByRole("button", { name: "P0" }).click();
    expect(await rules()).toEqual(["call-only"]);
    await page.getByLabel("Rule").selectOption("broken-chain");
    expect(await rules()).toEqual(["broken-chain"]);
    await page.getByLabel("Rule").selectOption("");
    await page.getByRole("searchbox").fill("CART only");
    expect(await rules()).toEqual(["call-only"]);
    await openTab(page, "Files");
    expect(await texts(page, ".file .name")).toEqual(["cart.test.ts"]);
  });

  it("is worked by keyboard", async () => {
    const { page } = await open(AUDIT);
    async function press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
      return texts(page, ".source h2, :focus > header .rule");
    }

    expect(await press("j")).toEqual(["test/tax.test.ts", "tautology"]);
    expect(await press("j", "j")).toEqual(["test/cart.test.ts", "call-only"]);
    expect(await press("k")).toEqual(["test/tax.test.ts", "tautology"]);
    expect(await press("]")).toEqual(["test/cart.test.ts"]);
    expect(await press("/", "t", "a", "x", "Enter", "j")).toEqual(["test/tax.test.ts", "tautology"]);
    await press("?");
    expect(await page.getByRole("dialog").textContent()).toContain("Next or previous finding");
  });

  it("shows witnesses and survivors, and follows a witness to the code that it changes", async () => {
    const proof = aProof({
      tests: [
        aJudgedTest(),
        aJudgedTest({ file: "test/cart.test.ts", verdict: "hollow", cause: "tautology" }),
      ],
      functions: [aJudgedFunction({ verdict: "pseudo-tested" })],
      mutants: [aJudgedMutant({ status: "survived", after: "net * tax" }), aJudgedMutant()],
    });
    const { page } = await open(proof);

    expect(await texts(page, "h1, .remark .rule")).toEqual(["FAIL 1 proven, 1 hollow.", "tautology"]);
    await page.keyboard.press("]");
    await page.getByText("net + tax → net - tax").click();
    expect(await texts(page, "del, ins")).toEqual(["net + tax", "net - tax"]);
    await page.getByRole("link", { name: "src/price.ts:2" }).click();
    expect(await page.locator(".line:focus").textContent()).toBe("  return net + tax;");
    expect(await texts(page, ".remark .rule, ins")).toEqual([
      "pseudo-tested",
      "surviving-mutant",
      "net * tax",
    ]);
  });

  it("folds witnesses away from a file's faults, until asked", async () => {
    const hollow = aJudgedTest({ line: 40, verdict: "hollow", cause: "tautology" });
    const { page } = await open(aProof({ tests: [aJudgedTest(), hollow] }), {
      "test/price.test.ts": "step();\n".repeat(45),
    });
    expect(await texts(page, ".remark .badge")).toEqual(["P0"]);

    await page.getByRole("button", { name: "Show 31 lines, with 1 proven test" }).click();

    expect(await texts(page, ".remark .badge")).toEqual(["Witness", "P0"]);
  });

  it("shows a failed run from where its values differ, and says that it is part of the suite", async () => {
    const place = { file: "test/cart.test.ts", line: 5, message: "Not equal." };
    const values = { expected: "a\nb\nc\n4", actual: "a\nb\nc\n3" };
    const receipt = aReceipt({
      scope: {
        ...aReceipt().scope,
        mode: "targets",
        reason: "the named files",
        leftOut: ["test/tax.test.ts"],
      },
      tests: [aTestResult(), aTestResult({ file: place.file, status: "failed" })],
      failures: [{ of: "test", ...place, ...values, class: "logic", likelyCause: "bug in source" }],
    });
    const { page } = await open(receipt);

    expect(await texts(page, "h1, .caution, del, ins")).toEqual([
      "FAIL 1 passed, 1 failed.",
      "This is not the whole suite: the named files; test files left out: 1.",
      "c\n4",
      "c\n3",
    ]);
    await openTab(page, "Evidence");
    expect(await texts(page, "td")).toEqual(expect.arrayContaining(["npm run test", "test/tax.test.ts"]));
  });

  it("keeps markup and terminal escapes as text", async () => {
    const title = `</script><!--<img src=x onerror="console.log(1)">&amp;\u001b[31m\u202e`;
    const shown = title.replace("\u001b\x5b31m\u202e", String.raw`\u001b[31m\u202e`);
    const file = "test/<b>[a] & é#.test.ts";
    const finding = aFinding({
      file,
      line: 1,
      endLine: 1,
      message: title,
      tests: [{ name: title, line: 3 }],
    });
    const { page, noise } = await open(anAudit({ findings: [finding] }), { [file]: `// ${title}` });

    await openTab(page, "Findings");
    await page.locator(".place").click();
    await page.locator(".line:focus").waitFor();

    expect(await texts(page, ".source h2, .line, .remark > p, .remark dd:first-of-type")).toEqual([
      file,
      `// ${shown}`,
      shown,
      shown,
    ]);
    expect([await page.locator("img").count(), noise]).toEqual([0, []]);
  });

  it("draws only a page of 5,000 findings, and still reaches the last", async () => {
    const lines = Array.from({ length: 5000 }, (_, index) => index + 1);
    const findings = lines.map((line) => aFinding({ line, endLine: line, message: `Number ${line}.` }));
    const { page } = await open(anAudit({ findings }), {
      "test/cart.test.ts": "expect(1).toBe(1);\n".repeat(5000),
    });

    await page.goto(`${page.url()}#file=test/cart.test.ts&line=5000`);

    expect(await page.locator(".line:focus + .remark > p").textContent()).toBe("Number 5000.");
    expect(await page.locator(".remark").count()).toBeLessThan(200);
    await openTab(page, "Findings");
    await page.getByRole("button", { name: "Show more (4,960 left)" }).click();
    expect(await texts(page, ".remark:focus > p")).toEqual(["Number 41."]);
  });

  it("is accessible in both themes, and fits a phone", async () => {
    const { page } = await open(AUDIT);
    await page.evaluate(`${axe.source}; undefined`);
    const inspect = () =>
      page.evaluate(`axe.run().then(({ violations }) => [
        getComputedStyle(document.documentElement).backgroundColor,
        ...violations.map(({ id, nodes }) => id + " " + nodes[0].html),
      ])`);

    expect(await inspect()).toEqual(["rgb(246, 247, 246)"]);
    await page.keyboard.press("t");
    expect(await inspect()).toEqual(["rgb(12, 16, 14)"]);
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
  });
});
