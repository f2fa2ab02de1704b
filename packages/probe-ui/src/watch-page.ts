import type { Page, Request } from "playwright-core";
import { checkOf, type Check } from "./check.js";

/** Listens to a page from now on. Gives a function that judges its console and its requests so far. */
export function watchPage(page: Page): () => Check[] {
  const errors: string[] = [];
  const failures: string[] = [];
  let requests = 0;

  function noteFailure(request: Request, outcome: string): void {
    // The browser asks for this icon by itself.
    if (new URL(request.url()).pathname === "/favicon.ico") return;
    failures.push(`${request.method()} ${request.url()} (${outcome})`);
  }

  page.on("pageerror", (error) => errors.push(`Uncaught ${error.name || "exception"}: ${error.message}`));
  page.on("console", (message) => {
    const repeatsFailedRequest = message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !repeatsFailedRequest) errors.push(message.text());
  });
  page.on("request", () => requests++);
  page.on("response", (response) => {
    if (response.status() >= 400) noteFailure(response.request(), `HTTP ${response.status()}`);
  });
  page.on("requestfailed", (request) => {
    const cause = request.failure()?.errorText ?? "failed";
    // Pages cancel their own requests, and so does leaving one.
    if (cause !== "net::ERR_ABORTED") noteFailure(request, cause);
  });

  return () => [
    checkOf("console", errors, "No errors."),
    checkOf("requests", failures, `None of ${requests} failed.`),
  ];
}
