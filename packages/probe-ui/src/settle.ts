import { setTimeout as sleep } from "node:timers/promises";
import type { Page, Request } from "playwright-core";

const QUIET_MS = 500;
const POLL_MS = 50;

/** Waits until no request has been open for a moment. A page that polls is never quiet, so it has a limit. */
export type Settle = (longestMs: number) => Promise<void>;

/** Playwright's `networkidle` happens once for each load, and says nothing of what a later click starts. */
export function settler(page: Page): Settle {
  const open = new Set<Request>();
  let busyAt = 0;
  function close(request: Request): void {
    open.delete(request);
    busyAt = performance.now();
  }
  page.on("request", (request) => {
    if (request.resourceType() !== "eventsource") open.add(request);
  });
  page.on("requestfinished", close);
  page.on("requestfailed", close);

  return async (longestMs) => {
    const started = performance.now();
    const isQuiet = () => open.size === 0 && performance.now() - Math.max(started, busyAt) >= QUIET_MS;
    while (!isQuiet() && !page.isClosed() && performance.now() - started < longestMs) await sleep(POLL_MS);
  };
}
