import { createHash } from "node:crypto";
import path from "node:path";
import type { UiProof } from "@truegreen/core/ui";
import type { Page } from "playwright-core";
import type { Viewport } from "./browser-probe.js";
import { Blocked, causeOf, type Check } from "./check.js";
import { followFlow, secretFields, type Flow } from "./follow-flow.js";
import { inspectPage } from "./inspect-page.js";
import type { Tools } from "./launch.js";
import { guardOrigin } from "./origin-guard.js";
import type { Secrets } from "./secrets.js";
import { requireSignedIn, type Session } from "./session.js";
import { settler, type Settle } from "./settle.js";
import { watchPage } from "./watch-page.js";

const SETTLE_MS = 3000;

export interface Visit extends Tools {
  target: URL;
  session?: Session;
  flow?: Flow;
  directory: string;
  secrets: Secrets;
  /** Filled as the visit goes, so that what was seen outlives a timeout. */
  proof: Pick<UiProof, "mode" | "checks" | "screenshots">;
}

/** Opens the page at the first size, follows the flow if there is one, and inspects the result at every size. */
export async function visit(plan: Visit, sizes: readonly [Viewport, ...Viewport[]]): Promise<void> {
  const { target, session, flow, proof } = plan;
  const record = (viewport: Viewport, checks: Check[]) =>
    proof.checks.push(...checks.map((check) => ({ ...check, viewport: viewport.name })));
  const [first] = sizes;
  const context = await plan.browser.newContext({
    viewport: { width: first.width, height: first.height },
    storageState: session,
    acceptDownloads: false,
    serviceWorkers: "block",
  });
  // The probe's own deadline closes the browser.
  context.setDefaultTimeout(0);
  const page = await context.newPage();
  const { requireSameOrigin, release } = await guardOrigin(plan.browser, page, target.origin);
  const judgeTraffic = watchPage(page);
  const settle = settler(page);

  try {
    const status = await open(page, target, settle);
    requireSameOrigin();
    if (session) await requireSignedIn(page, target);
    record(first, [status]);
    if (flow && status.passed) {
      record(first, await followFlow(page, flow, { requireSameOrigin, settle }));
      await settle(SETTLE_MS);
    }
    if (status.passed) record(first, judgeTraffic());
    for (const size of sizes) {
      await page.setViewportSize({ width: size.width, height: size.height });
      proof.screenshots.push(await screenshot(page, size, plan));
      if (status.passed) record(size, await inspectPage(page, plan.axeSource));
    }
  } finally {
    await context.storageState().then(plan.secrets.addSession, () => undefined);
    await context.close();
    await release();
    // A stopped redirect is the true cause of whatever else went wrong.
    requireSameOrigin();
  }
}

async function open(page: Page, target: URL, settle: Settle): Promise<Check> {
  let status = 0;
  page.on("response", (response) => {
    const request = response.request();
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) status = response.status();
  });
  await page.goto(target.href).catch((error: unknown) => {
    // Chromium shows a page of its own, and throws, for an error with no body.
    if (status >= 400) return;
    const question = causeOf(error).includes("CONNECTION_REFUSED") ? " Is the server running?" : "";
    throw new Blocked("status", `The page could not be opened: ${causeOf(error)}.${question}`);
  });
  await settle(SETTLE_MS);
  const landed = status < 400 && page.url() !== target.href ? ` at ${page.url()}` : "";
  return { name: "status", passed: status < 400, message: `HTTP ${status}${landed}` };
}

async function screenshot(page: Page, size: Viewport, plan: Visit): Promise<string> {
  const { target, flow, proof, directory } = plan;
  // Several probes may share the folder.
  const id = createHash("sha256").update(target.href).digest("hex").slice(0, 8);
  const name = `${proof.mode}-${id}-${size.name.replace(/[^\w-]/g, "_")}.png`;
  const mask = secretFields(page, flow?.steps ?? []);
  await page.screenshot({ path: path.join(directory, name), fullPage: true, animations: "disabled", mask });
  return name;
}
