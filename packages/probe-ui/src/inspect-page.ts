import { readFileSync } from "node:fs";
import type { AxeResults } from "axe-core";
import type { JSHandle, Page } from "playwright-core";
import { checkOf, type Check } from "./check.js";
import { checkFocus } from "./keyboard-focus.js";
import type { PageTools } from "./page-tools.js";

const AXE_OPTIONS = {
  // Its other rules are advice, on which reasonable pages differ.
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
  resultTypes: ["violations"],
  iframes: false,
  preload: false,
};

/** Judges the page as it stands: overflow, accessibility and keyboard focus. */
export async function inspectPage(page: Page, axeSource: string): Promise<Check[]> {
  const script = readFileSync(new URL("../dist/probe-ui-browser.js", import.meta.url), "utf8");
  const tools = await page.evaluateHandle<PageTools>(`(() => { ${script}; return bundle; })()`);
  return [
    await checkOverflow(tools),
    await checkAccessibility(page, axeSource),
    await checkFocus(page, tools),
  ];
}

async function checkOverflow(tools: JSHandle<PageTools>): Promise<Check> {
  const { pixels, elements } = await tools.evaluate((inPage) => inPage.overflow());
  const faults = [
    `The page scrolls sideways by ${pixels} px.`,
    ...elements.map((name) => `${name} sticks out.`),
  ];
  // Rounding can add one pixel.
  return checkOf("overflow", pixels > 1 ? faults : [], "The page fits its width.");
}

async function checkAccessibility(page: Page, axeSource: string): Promise<Check> {
  // Evaluated rather than added as a script tag, which a content security policy would refuse.
  await page.evaluate(`${axeSource}; undefined`);
  const { violations, passes } = await page.evaluate<AxeResults>(`axe.run(${JSON.stringify(AXE_OPTIONS)})`);
  const faults = violations.map(({ id, help, nodes }) => {
    const places = nodes.slice(0, 3).map(({ target }) => target.join(" "));
    return `${help} (${id}): ${places.join(", ")}${nodes.length > 3 ? ` and ${nodes.length - 3} more` : ""}`;
  });
  return checkOf(
    "accessibility",
    faults,
    `No violation of WCAG 2.1 A or AA; ${passes.length} rules applied.`,
  );
}
