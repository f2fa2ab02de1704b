import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import which from "which";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome"];

/** Undefined on a machine with no browser, where the tests that need one are skipped. */
export const BROWSER =
  process.env.CHROME_PATH ||
  PROGRAMS.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ||
  undefined;

/** Vitest calls this once, before all tests, and what it returns after them. */
export const setup = () => () => {
  if (!BROWSER) console.warn("The browser tests were SKIPPED: install Chromium, or set CHROME_PATH.");
};

type Route = string | ((request: IncomingMessage, response: ServerResponse) => unknown);

/** A loopback server that lasts for one test. A string is served as HTML; an unknown path is a 404. */
export async function serve(routes: Record<string, Route>) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const route = routes[new URL(request.url!, "http://localhost").pathname];
    response.setHeader("content-type", "text/html; charset=utf-8");
    if (typeof route === "function") route(request, response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(async () => void (await close()));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}

/** A small page with nothing wrong but what its body brings. */
export const aPage = (body: string) =>
  `<!doctype html><html lang="en"><title>Shop</title><meta name="viewport" content="width=device-width"><main>${body}</main></html>`;
