import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import { causeOf, type Check } from "./check.js";
import type { ElementQuery, Expectation, Step } from "./flow-steps.js";
import type { Settle } from "./settle.js";

const POLL_MS = 50;

export interface Flow {
  steps: readonly Step[];
  target: URL;
  env: NodeJS.ProcessEnv;
  stepMs: number;
}

/** Follows the steps up to the first that fails. `requireSameOrigin` ends the flow by throwing. */
export async function followFlow(
  page: Page,
  flow: Flow,
  { requireSameOrigin, settle }: { requireSameOrigin: () => void; settle: Settle },
): Promise<Check[]> {
  const checks: Check[] = [];
  for (const [index, step] of flow.steps.entries()) {
    // An error message is absent, too, while the request that will bring it is on its way.
    if (step.expect?.visible === false) await settle(flow.stepMs);
    const fault = await perform(page, step, flow).then(() => undefined, explain);
    requireSameOrigin();
    const title = `Step ${index + 1}, ${describe(step)}`;
    checks.push({ name: "flow", passed: !fault, message: fault ? `${title}: ${fault}` : title });
    if (fault) break;
  }
  return checks;
}

/** Fields that hold a secret, to be covered in screenshots. */
export const secretFields = (page: Page, steps: readonly Step[]): Locator[] =>
  steps.flatMap(({ fill }) => (fill?.env ? [locate(page, fill)] : []));

const explain = (error: unknown) =>
  causeOf(error).replace(/^Timeout (\d+)ms exceeded\./, "it was not there, or not ready, within $1 ms.");

function describe(step: Step): string {
  // What is typed may be a password.
  const shown = step.fill ? { fill: { ...step.fill, value: undefined } } : step;
  return Object.entries(shown)
    .map(([action, detail]) => `${action} ${JSON.stringify(detail)}`)
    .join();
}

function locate(page: Page, query: ElementQuery): Locator {
  const { role, name, label, text, placeholder, testId, css = "" } = query;
  if (role) return page.getByRole(role as Parameters<Page["getByRole"]>[0], { name, exact: true });
  if (label) return page.getByLabel(label, { exact: true });
  if (placeholder) return page.getByPlaceholder(placeholder, { exact: true });
  if (text) return page.getByText(text);
  return testId ? page.getByTestId(testId) : page.locator(`css=${css}`);
}

async function perform(page: Page, step: Step, { target, env, stepMs: timeout }: Flow): Promise<void> {
  const { goto, click, check, uncheck, press, select, fill, expect, expectUrl, expectTitle } = step;
  if (goto) await page.goto(new URL(goto, target).href, { timeout });
  if (click) await locate(page, click).click({ timeout });
  if (check) await locate(page, check).check({ timeout });
  if (uncheck) await locate(page, uncheck).uncheck({ timeout });
  if (press) await page.keyboard.press(press);
  if (select) await locate(page, select).selectOption(select.value, { timeout });
  if (fill) await locate(page, fill).fill(fill.value ?? env[fill.env ?? ""] ?? "", { timeout });
  if (expect) await eventually(page, timeout, () => elementMismatch(page, expect));
  if (expectUrl) await eventually(page, timeout, () => urlMismatch(page, new URL(expectUrl, target)));
  if (expectTitle) await eventually(page, timeout, () => titleMismatch(page, expectTitle));
}

/** What the page shows instead of what is expected; undefined where it shows that. */
type Mismatch = string | undefined;

async function eventually(page: Page, timeout: number, look: () => Mismatch | Promise<Mismatch>) {
  const deadline = performance.now() + timeout;
  for (;;) {
    // Looking throws while the page is navigating.
    const mismatch = await Promise.resolve(look()).catch(causeOf);
    if (mismatch === undefined) return;
    if (page.isClosed() || performance.now() > deadline) throw new Error(mismatch);
    await sleep(POLL_MS);
  }
}

async function elementMismatch(page: Page, wanted: Expectation): Promise<Mismatch> {
  const shown = locate(page, wanted).locator("visible=true");
  const isShown = (await shown.count()) > 0;
  if (wanted.visible === false) return isShown ? "it is visible." : undefined;
  if (!isShown) return "nothing like it is visible.";
  if (wanted.value !== undefined) {
    const value = await shown.inputValue();
    return value === wanted.value ? undefined : `its value is "${value}".`;
  }
  const texts = (await shown.allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  const isMet = texts.some((text) => text.includes(wanted.contains ?? ""));
  return isMet ? undefined : `it reads "${texts.join('", "')}".`;
}

/** The query and the fragment count only where the step gives them. */
function urlMismatch(page: Page, wanted: URL): Mismatch {
  const actual = new URL(page.url());
  const parts = ["pathname", "search", "hash"] as const;
  const isMet = parts.every((part) => !wanted[part] || wanted[part] === actual[part]);
  return isMet ? undefined : `the address is ${actual.href}.`;
}

async function titleMismatch(page: Page, wanted: string): Promise<Mismatch> {
  const title = await page.title();
  return title.includes(wanted) ? undefined : `the title is "${title}".`;
}
