import { symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import {
  aCheck,
  aDiff,
  aDiffFinding,
  aFinding,
  aJudgedFunction,
  aJudgedMutant,
  aJudgedTest,
  anAudit,
  aProof,
  aReceipt,
  aTestResult,
} from "@truegreen/core/testing";
import { createTruegreen, render } from "@truegreen/sdk";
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

const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 360, height: 640 };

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

  it("are left out once a file is no longer the one that was judged", async () => {
    const project = createProject({ ...SOURCES, "package.json": "{}" });
    const audit = (await createTruegreen({ cwd: project.root }).audit())._unsafeUnwrap();
    project.write({ "test/cart.test.ts": `// A line that moves the others.\n${CART}` });

    const page = await html(audit, project.root);

    expect(page).not.toContain("A line that moves");
    expect(page.match(/It has been edited since/g)).toHaveLength(1);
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

  async function open(document: { kind: string }, files: Files = SOURCES, viewport = LAPTOP) {
    const project = createProject(files);
    project.write({ "report.html": await html(document, project.root) });
    const page = await browser.newPage({ viewport });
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
      "0% effective",
      "cart.test.ts",
      "50% effective",
    ]);
    expect(await texts(page, ".line:has(+ .remark), .remark > p")).toEqual([
      "  expect(total).toBe(total);",
      "`total` is compared with itself.",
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
    await page.getByLabel("Rule").focus();
    await page.getByLabel("Rule").selectOption("tautology");
    expect(await press("j")).toEqual(["test/tax.test.ts", "tautology"]);
    await press("?");
    expect(await page.getByRole("dialog").textContent()).toContain("Next or previous finding");
  });

  it("keeps the filters and the chosen finding in the address, also for a lead", async () => {
    const { page } = await open(AUDIT);
    const picture = () => texts(page, ".source h2, .remark .rule, :focus > header .rule, .stepper span");
    await page.getByRole("button", { name: "Lead" }).click();
    await page.getByRole("searchbox").fill("cart");
    await page.getByRole("button", { name: "Next finding" }).click();
    const before = await picture();

    await page.reload();

    expect(before).toEqual(["test/cart.test.ts", "broken-chain", "call-only", "1 of 2"]);
    expect([await picture(), await page.getByRole("searchbox").inputValue()]).toEqual([before, "cart"]);
    expect(await texts(page, ":focus > p")).toEqual(["A guess."]);
    await page.goto(`${page.url().split("#")[0]}#file=test/cart.test.ts&line=4`);
    expect(await page.locator(".line:focus + .remark > p").textContent()).toBe("A guess.");
  });

  it("comes Back to the same place in a long list", async () => {
    const findings = Array.from({ length: 90 }, (_, index) => aFinding({ message: `Number ${index}.` }));
    const { page } = await open(anAudit({ findings }));
    await openTab(page, "Findings");
    await page.getByRole("button", { name: "Show more" }).click();
    const card = page.locator(".findings .remark", { hasText: "Number 60." });
    await card.scrollIntoViewIfNeeded();
    const before = await card.boundingBox();

    await card.getByRole("link").click();
    await page.locator(".source .remark:focus", { hasText: "Number 60." }).waitFor();
    await page.goBack();

    expect(await card.boundingBox()).toEqual(before);
    expect(await texts(page, ".stepper span")).toEqual(["61 of 90"]);
  });

  it.each([LAPTOP, PHONE])("has the first finding on the first screen at $width by $height", async (size) => {
    const warnings = ["One.", "Two.", "Three."].map((message) => ({ code: "flaky", message }));
    const audit = anAudit({ findings: [aFinding({ line: 40, endLine: 44 })] });
    const check = aCheck({ receipt: aReceipt({ warnings }), audit, proof: aProof() });

    const { page } = await open(check, { "test/cart.test.ts": "step();\n".repeat(60) }, size);

    const { y, height } = await page.locator(".remark > p").first().boundingBox();
    expect(y + height).toBeLessThan(size.height);
  });

  it("lets the step with the worst news speak for a file", async () => {
    const failed = aTestResult({ file: "test/cart.test.ts", status: "failed" });
    const receipt = aReceipt({ tests: [...Array(10).fill(failed), { ...failed, status: "passed" }] });
    const audit = anAudit({ findings: [aFinding({ priority: "P2", voidsTests: false })] });

    const { page } = await open(aCheck({ receipt, audit }));

    expect(await texts(page, ".file .score.bad")).toEqual(["9% passed"]);
  });

  it("shows one survivor for a line, at its own column", async () => {
    const mutant = { status: "survived", line: 1, endLine: 1, before: "a + b", after: "a - b" };
    const mutants = [
      aJudgedMutant({ ...mutant, column: 1, mutator: "Other" }),
      aJudgedMutant({ ...mutant, column: 9 }),
    ];

    const { page } = await open(aProof({ tests: [], mutants }), { "src/price.ts": "a + b > a + b;" });

    expect(await texts(page, ".diff ins")).toEqual(["a + b > a - b;"]);
  });

  it("shows each finding of a diff beside the lines that changed", async () => {
    const hunk = (...lines: string[]) => [{ oldStart: 1, newStart: 1, lines }];
    const diff = aDiff({
      files: [
        { file: "test/gone.test.ts", kind: "deleted", side: "tests", hunks: hunk("-it(one);", "-it(two);") },
        {
          file: "src/price.ts",
          kind: "modified",
          side: "code",
          hunks: hunk(" export function price(net, tax) {", "-  return net;", "+  return net + tax;"),
        },
        { file: "logo.png", kind: "added", side: "other", hunks: [], withheld: "It is binary." },
      ],
      findings: [
        aDiffFinding({ file: "test/gone.test.ts", line: 2, isInBase: true }),
        aDiffFinding({ kind: "untested-change", level: "warning", file: "src/price.ts", line: 2 }),
      ],
    });
    const { page, noise } = await open(diff);
    const source = () => texts(page, ".line, .remark .rule");

    expect(await texts(page, ".file .name")).toEqual(["gone.test.ts", "price.ts", "logo.png"]);
    expect(await source()).toEqual(["it(one);", "it(two);", "silenced-test"]);
    await page.keyboard.press("]");
    expect(await source()).toEqual([
      "export function price(net, tax) {",
      "  return net;",
      "  return net + tax;",
      "untested-change",
      "}",
    ]);
    expect(await texts(page, ".line :is(del, ins)")).toEqual(["  return net;", "  return net + tax;"]);
    await page.keyboard.press("]");
    expect([await texts(page, ".withheld"), noise]).toEqual([["No source to show. It is binary."], []]);
  });

  it("shows witnesses and survivors, and follows a witness to the code that it changes", async () => {
    const proof = aProof({
      tests: [
        aJudgedTest(),
        aJudgedTest({ file: "test/cart.test.ts", verdict: "hollow", cause: "tautology" }),
      ],
      functions: [aJudgedFunction({ verdict: "pseudo-tested", endLine: 1 })],
      mutants: [aJudgedMutant({ status: "survived", after: "net * tax" }), aJudgedMutant()],
    });
    const { page } = await open(proof);

    expect(await texts(page, "h1, .remark .rule")).toEqual(["FAIL 1 proven, 1 hollow.", "tautology"]);
    await page.keyboard.press("]");
    await page.getByText("net + tax → net - tax").click();
    expect(await texts(page, "del, ins")).toEqual(["return net + tax;", "return net - tax;"]);
    await page.getByRole("link", { name: "src/price.ts:2" }).click();
    expect(await page.locator(".line:focus").textContent()).toBe("  return net + tax;");
    expect(await texts(page, ".remark .rule, ins")).toEqual([
      "pseudo-tested",
      "surviving-mutant",
      "return net * tax;",
    ]);
  });

  it("folds witnesses away from a file's faults, until asked", async () => {
    const hollow = aJudgedTest({ line: 40, verdict: "hollow", cause: "tautology" });
    const { page } = await open(aProof({ tests: [aJudgedTest(), hollow] }), {
      "test/price.test.ts": "step();\n".repeat(45),
    });
    expect(await texts(page, ".remark .badge")).toEqual(["P0"]);

    await page.getByRole("button", { name: "Show 36 lines, with 1 proven test" }).click();

    expect(await texts(page, ".remark .badge")).toEqual(["Witness", "P0"]);
  });

  it("shows a failed run from where its values differ, and says that it is part of the suite", async () => {
    const place = { file: "test/cart.test.ts", line: 5, message: "Not equal." };
    const values = { expected: "a\nb\nc\n4", actual: "a\nb\nc\n3", output: "Paid." };
    const stack = ["src/price.ts:2", "test/cart.test.ts:5"];
    const receipt = aReceipt({
      scope: {
        ...aReceipt().scope,
        mode: "targets",
        reason: "the named files",
        leftOut: ["test/tax.test.ts"],
      },
      tests: [aTestResult(), aTestResult({ file: place.file, status: "failed" })],
      failures: [{ of: "test", ...place, ...values, stack, class: "logic", likelyCause: "bug in source" }],
    });
    const { page } = await open(receipt);

    expect(await texts(page, "h1, .caution, del, ins")).toEqual([
      "FAIL 1 passed, 1 failed.",
      "This is not the whole suite: the named files; test files left out: 1.",
      "c\n4",
      "c\n3",
    ]);
    expect(await texts(page, "mark, .transcript pre")).toEqual(["4", "3", stack.join("\n"), "Paid."]);
    await openTab(page, "Evidence");
    expect(await texts(page, "td")).toEqual(expect.arrayContaining(["npm run test", "test/tax.test.ts"]));
  });

  it("keeps markup, backticks and terminal escapes as text, each in its own direction", async () => {
    const title = `שלום \`a\` </script><!--<img src=x onerror="console.log(1)">&amp;\u001b[31m\u202e`;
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
    await page.locator(".source .remark:focus").waitFor();

    expect(await texts(page, ".source h2, .line, .remark > p, .remark dd:first-of-type")).toEqual([
      file,
      `// ${shown}`,
      shown,
      shown,
    ]);
    expect(await texts(page, "dd div:dir(rtl)")).toEqual([shown]);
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
