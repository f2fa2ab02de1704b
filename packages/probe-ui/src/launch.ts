import { existsSync } from "node:fs";
import type { Browser } from "playwright-core";
import which from "which";
import { Blocked, causeOf } from "./check.js";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export interface Tools {
  browser: Browser;
  /** axe-core as a script for the page. */
  axeSource: string;
}

async function loadPeers() {
  try {
    // A host's bundler lets a missing package pass only where its import is awaited by itself.
    const { chromium } = await import("playwright-core");
    return { chromium, axeSource: (await import("axe-core")).default.source };
  } catch (error) {
    const remedy = "Install them beside truegreen: npm install --save-dev playwright-core axe-core";
    throw new Blocked("browser", `playwright-core and axe-core are needed (${causeOf(error)}). ${remedy}`);
  }
}

export async function launch(named?: string): Promise<Tools> {
  const { chromium, axeSource } = await loadPeers();
  const executablePath =
    named ||
    PROGRAMS.map((program) => which.sync(program, { nothrow: true })).find(Boolean) ||
    [chromium.executablePath()].find((file) => existsSync(file));
  try {
    const browser = await chromium.launch({
      // On macOS and Windows, Chrome is not on PATH; Playwright knows where it is installed.
      ...(executablePath ? { executablePath } : { channel: "chrome" }),
      args: FLAGS,
      // The host decides what a signal means, and tells us through the request.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    return { browser, axeSource };
  } catch (error) {
    const remedy = "Install Chromium or Chrome, or set CHROME_PATH.";
    throw new Blocked("browser", `No browser could be started (${causeOf(error)}). ${remedy}`);
  }
}
