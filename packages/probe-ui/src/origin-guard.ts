import type { Browser, Page } from "playwright-core";
import { Blocked } from "./check.js";

export interface OriginGuard {
  /** Throws once the page has tried to leave. */
  requireSameOrigin: () => void;
  release: () => Promise<void>;
}

/**
 * Stops every window's redirects, links and scripts that lead to another origin, before the request is sent.
 * If it was the page that tried to leave, it is closed.
 */
export async function guardOrigin(browser: Browser, page: Page, origin: string): Promise<OriginGuard> {
  const pageSession = await page.context().newCDPSession(page);
  const { targetInfo: own } = await pageSession.send("Target.getTargetInfo");
  // Playwright's own routing is not shown the later hops of a redirect.
  const devtools = await browser.newBrowserCDPSession();
  let destination: string | undefined;

  async function isWindow(frameId: string): Promise<boolean> {
    const { targetInfos } = await devtools.send("Target.getTargets");
    return targetInfos.some(({ targetId, type }) => targetId === frameId && type === "page");
  }

  async function decide(requestId: string, frameId: string, next: string): Promise<unknown> {
    if (next === origin || !(await isWindow(frameId))) {
      return devtools.send("Fetch.continueRequest", { requestId });
    }
    if (frameId === own.targetId) destination ??= next;
    await devtools.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
    // A page that was cut off while it loaded never finishes loading.
    return destination && page.close();
  }

  devtools.on("Fetch.requestPaused", ({ requestId, frameId, request }) => {
    // The browser may have closed meanwhile.
    decide(requestId, frameId, new URL(request.url).origin).catch(() => undefined);
  });
  await devtools.send("Fetch.enable", { patterns: [{ resourceType: "Document" }] });

  return {
    requireSameOrigin() {
      if (!destination) return;
      throw new Blocked("status", `The page led to another origin, ${destination}. It was not followed.`);
    },
    release: () => devtools.detach(),
  };
}
