import type { UiProbe } from "@truegreen/core/ui";

export interface Viewport {
  /** Names the size in checks and in screenshots' file names. */
  name: string;
  width: number;
  height: number;
}

export interface BrowserProbeOptions {
  /** The browser to start. Default: `CHROME_PATH`, a Chromium on PATH, Playwright's own, or an installed Chrome. */
  executablePath?: string | undefined;
  /** The sizes to check; a flow is followed at the first. Default: desktop (1280 × 800) and phone (390 × 844). */
  viewports?: readonly [Viewport, ...Viewport[]] | undefined;
  /** Seconds that a flow waits for an element or an expectation. Default: 10. */
  stepTimeout?: number | undefined;
}

/** Checks pages in the user's Chromium. Playwright and axe-core are loaded by the first probe. */
export const browserProbe = (options: BrowserProbeOptions = {}): UiProbe => ({
  name: "browser",
  apiVersion: 1,
  probe: async (request) => (await import("./probe.js")).probe(request, options),
});
