import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { UiProof, UiRequest } from "@truegreen/core";
import { browserProbe, type BrowserProbeOptions } from "@truegreen/probe-ui";
import { describe, expect, it } from "vitest";
import { aPage, BROWSER, serve } from "../../../test/support/browser.js";
import { createProject } from "../../../test/support/project.js";

const ONE_SIZE: BrowserProbeOptions = {
  viewports: [{ name: "small", width: 400, height: 300 }],
  stepTimeout: 3,
};
const SECRET = "c00kie-value-0123";

type Request = Partial<UiRequest> & { steps?: string; state?: string | object };

function probe(url: string, { steps, state, ...request }: Request = {}, options = ONE_SIZE) {
  const { root } = createProject({ "steps.yaml": steps ?? "", "state.json": state ?? "" });
  return browserProbe(options).probe({
    url,
    directory: root,
    timeout: 150,
    flow: steps === undefined ? undefined : path.join(root, "steps.yaml"),
    storageState: state === undefined ? undefined : path.join(root, "state.json"),
    ...request,
  });
}

const faults = ({ checks }: UiProof) =>
  Object.fromEntries(checks.filter(({ passed }) => !passed).map(({ name, message }) => [name, message]));
const redirect = (location: string) => (_: IncomingMessage, response: ServerResponse) =>
  response.writeHead(302, { location }).end();
const session = (value: string, expires = -1) => ({
  cookies: [{ name: "sid", value, domain: "127.0.0.1", path: "/", expires }],
});

describe("input that cannot be probed", () => {
  // Were the input accepted, the missing browser would be the cause given, and nothing would be opened.
  const noBrowser = { executablePath: path.join(import.meta.dirname, "no-such-browser") };
  const url = "http://127.0.0.1:3000/";

  it.each<[string, string, Request, string]>([
    ["no scheme", "localhost:3000", {}, "is not a web address"],
    ["a file", "file:///index.html", {}, "is not a web address"],
    ["plain HTTP elsewhere", "http://localhost.invalid/", {}, "neither HTTPS nor localhost"],
    ["a cut-off state", url, { state: `{"cookies":[{"value":${SECRET}` }, "not a Playwright storage state"],
    ["an expired state", url, { state: session(SECRET, 1) }, "holds no live cookie"],
    ["a missing flow", url, { flow: path.join(import.meta.dirname, "absent.yaml") }, "cannot be read"],
    ["broken YAML", url, { steps: "- click: {" }, "at line 1"],
    ["no list", url, { steps: "click: x" }, "a YAML list"],
    ["an unknown action", url, { steps: "- expectUrl: /\n- tap: x" }, 'step 2: Unrecognized key: "tap"'],
    ["two actions in a step", url, { steps: "- { press: A, expectUrl: / }" }, "exactly one action"],
    ["two finders", url, { steps: "- expect: { text: a, css: b }" }, "give exactly one of"],
    ["no expectation", url, { steps: "- press: Enter" }, "would prove nothing"],
    ["only an absence", url, { steps: "- expect: { text: a, visible: false }" }, "would prove nothing"],
    ["an unset variable", url, { steps: "- fill: { label: a, env: UNSET_IN_TEST }" }, "is not set"],
    ["a step on another origin", url, { steps: "- goto: //127.0.0.1:3001/" }, "is not on"],
    ["no browser", url, { steps: "\uFEFF- expect:\r\n    text: Größe\r\n" }, "set CHROME_PATH"],
  ])("is blocked by %s", async (_, address, request, cause) => {
    const proof = await probe(address, request, noBrowser);

    expect(proof).toMatchObject({ status: "BLOCKED", checks: [{ message: expect.stringContaining(cause) }] });
    expect(JSON.stringify(proof)).not.toContain(SECRET.slice(0, 6));
  });
});

describe.skipIf(!BROWSER)("in a browser", () => {
  it("passes a sound page at both sizes, whatever draws its focus, under a strict security policy", async () => {
    const embedded = await serve({ "/": aPage("A map") });
    const page = aPage(`<iframe title="Map" tabindex="-1" src="${embedded.url}"></iframe>
      <style>html { scroll-behavior: smooth } p { margin-top: 3000px } .plain { outline: 0 } p:focus-within { background: gold } .table { overflow: auto }</style>
      <p><a class="plain" href="/">Home</a></p>
      <label>Day <input type="date"></label> <label>Name <input autofocus></label> <button hidden>Gone</button>
      <div class="table" tabindex="0"><div style="width: 2000px">Wide, in a box that scrolls</div></div>`);
    const { url } = await serve({
      "/": redirect("/home"),
      "/home": (_, response) => response.setHeader("content-security-policy", "script-src 'none'").end(page),
    });
    const { root } = createProject({});

    const proof = await probe(url, { directory: root }, {});

    expect(faults(proof)).toEqual({});
    expect(proof).toMatchObject({ status: "PASS", mode: "page" });
    expect(proof.checks.filter(({ viewport }) => viewport === "phone")).toMatchObject([
      { name: "status", message: `HTTP 200 at ${url}/home` },
      { name: "console" },
      { name: "requests" },
      { name: "overflow" },
      { name: "accessibility" },
      { name: "focus", message: "Controls reached by Tab: 4." },
    ]);
    const widths = proof.screenshots.map((name) => readFileSync(path.join(root, name)).readUInt32BE(16));
    expect(widths).toEqual([1280, 390]);
    expect(embedded.requests).toContain("GET /");
  });

  it("names every fault of a broken page", async () => {
    const { url } = await serve({
      "/": aPage(`
        <img src="/logo.png?size=2&token=abc123">
        <div id="banner" style="width: 892px">Sale</div>
        <a href="/" style="outline: 0">Home</a>
        <button onkeydown="event.preventDefault()">Stay</button> <button>Pay</button>
        <script>console.error("no cart"); null.total</script>`),
    });

    const proof = await probe(url);

    expect(proof.status).toBe("FAIL");
    expect(faults(proof)).toEqual({
      console: expect.stringMatching(/^no cart\nUncaught TypeError: .*total/),
      requests: `GET ${url}/logo.png?size=2&token=[redacted] (HTTP 404)`,
      overflow: 'The page scrolls sideways by 500 px.\ndiv#banner "Sale" sticks out.',
      accessibility: expect.stringContaining("(image-alt): img"),
      focus:
        'Focus is not visible on a "Home".\nFocus is trapped at button "Stay": Tab never reaches button "Pay".',
    });
  });

  it("fails on an error status, and is blocked where no server listens", async () => {
    const { url, close } = await serve({ "/": (_, response) => response.writeHead(500).end() });
    const failed = await probe(url);
    await close();
    const blocked = await probe(url);

    expect([failed.status, faults(failed)]).toEqual(["FAIL", { status: "HTTP 500" }]);
    expect([blocked.status, faults(blocked).status]).toEqual([
      "BLOCKED",
      expect.stringContaining("server running?"),
    ]);
  });

  it.each([
    ["a second redirect", "/hop", undefined],
    ["a script", "/script", undefined],
    ["a link in a flow", "/links", "- click: { text: Tab }\n- click: { text: Away }\n- expectTitle: Shop"],
  ])("sends nothing to another origin that %s leads to", async (_, start, steps) => {
    const other = await serve({ "/": aPage("Elsewhere") });
    const { url } = await serve({
      "/hop": redirect("/away"),
      "/away": redirect(other.url),
      "/script": aPage(`<script>location = "${other.url}"</script>`),
      "/links": aPage(`<a href="${other.url}" target="_blank">Tab</a> <a href="/away">Away</a>`),
    });

    const proof = await probe(url + start, { steps });

    expect(proof.status).toBe("BLOCKED");
    expect(faults(proof)).toEqual({ status: expect.stringContaining(`another origin, ${other.url}.`) });
    expect(other.requests).toEqual([]);
  });

  it("signs in with a storage state, keeps its secrets out of the proof, and notices a refused one", async () => {
    const { url } = await serve({
      "/login": aPage("Sign in"),
      "/account": (request, response) =>
        request.headers.cookie === `sid=${SECRET}`
          ? response
              .setHeader("set-cookie", "fresh=issued-just-now")
              .end(aPage("<script>console.error(document.cookie)</script>"))
          : redirect("/login")(request, response),
    });

    const accepted = await probe(`${url}/account`, { state: session(SECRET) });
    const refused = await probe(`${url}/account`, { state: session("revoked") });

    expect([accepted.mode, faults(accepted)]).toEqual([
      "auth",
      { console: "sid=[redacted]; fresh=[redacted]" },
    ]);
    expect([refused.status, faults(refused).status]).toEqual([
      "BLOCKED",
      expect.stringContaining("not accepted"),
    ]);
  });

  it("is blocked by a sign-in form at the same address, but not by a settings page", async () => {
    const form = (action: string) =>
      aPage(`<label>Password <input type="password"></label><button>${action}</button>`);
    const { url } = await serve({ "/orders": form("Sign in"), "/settings": form("Change") });

    const orders = await probe(`${url}/orders`, { state: session(SECRET) });
    const settings = await probe(`${url}/settings`, { state: session(SECRET) });

    expect([orders.status, settings.status]).toEqual(["BLOCKED", "PASS"]);
  });

  it("waits for open requests before it accepts an absence", async () => {
    const { url } = await serve({
      "/": aPage(`<button onclick="fetch('/pay').then(() => this.after('Payment failed'))">Buy</button>`),
      "/pay": (_, response) => setTimeout(() => response.end(), 1000),
    });
    const steps = "- click: { text: Buy }\n- expect: { text: failed, visible: false }\n- expectTitle: Shop";

    const proof = await probe(url, { steps });

    expect(faults(proof)).toEqual({ flow: expect.stringMatching(/^Step 2.*it is visible/) });
  });

  const order = {
    "/": aPage("Welcome"),
    "/order": aPage(`<form action="/done" method="post">
      <label>Voucher <input name="voucher"></label> <input aria-label="Count" placeholder="How many">
      <select aria-label="Size"><option>S<option>M</select>
      <label><input type="checkbox"> Gift</label> <label><input type="checkbox" checked> News</label>
      <button>Order</button></form>`),
    "/done": aPage(`<p data-testid="total"></p>
      <script>setTimeout(() => (document.querySelector("p").textContent = "Total €12"), 200)</script>`),
  };

  it("follows a flow once, and inspects its last page at every size", async () => {
    const { url, requests } = await serve(order);
    const steps = `
      - goto: /order
      - fill: { label: Voucher, env: VOUCHER }
      - fill: { placeholder: How many, value: 2 }
      - select: { label: Size, value: M }
      - check: { label: Gift }
      - uncheck: { label: News }
      - expect: { css: "label:first-of-type input", value: half-price }
      - expect: { label: Size, value: M }
      - expect: { css: "label:has(:checked)", contains: Gift }
      - expect: { css: "label:has(:checked):has-text('News')", visible: false }
      - click: { role: button, name: Order }
      - expectUrl: /done
      - expectTitle: Shop
      - expect: { testId: total, contains: €12 }`;

    const proof = await probe(url, { steps, env: { ...process.env, VOUCHER: "half-price" } }, {});

    expect([proof.status, faults(proof)]).toEqual(["PASS", {}]);
    expect(proof.checks.filter(({ name }) => name === "flow")).toHaveLength(14);
    expect(proof.checks.filter(({ name }) => name === "overflow")).toHaveLength(2);
    expect(requests.filter((line) => line.startsWith("POST"))).toEqual(["POST /done"]);
    expect(JSON.stringify(proof)).not.toContain("half-price");
  });

  it.each([
    ["expect: { testId: total, contains: €13 }", 'it reads "Total €12".'],
    ["click: { text: Refund }", "it was not there, or not ready, within 1000 ms."],
  ])("ends a flow at the unmet step %s", async (step, cause) => {
    const { url, requests } = await serve(order);
    const steps = `- ${step}\n- goto: /order\n- expectTitle: Shop`;

    const proof = await probe(`${url}/done`, { steps }, { ...ONE_SIZE, stepTimeout: 1 });

    expect([proof.status, faults(proof)]).toEqual(["FAIL", { flow: expect.stringContaining(cause) }]);
    expect(requests).not.toContain("GET /order");
  });

  it("is blocked by its deadline, and rejects when aborted", async () => {
    const interruption = new AbortController();
    const { url } = await serve({ "/hang": () => undefined, "/abort": () => interruption.abort() });

    const late = await probe(`${url}/hang`, { timeout: 1 });

    expect([late.status, faults(late)]).toEqual([
      "BLOCKED",
      { browser: "The checks did not finish within 1 s." },
    ]);
    await expect(probe(`${url}/abort`, { signal: interruption.signal })).rejects.toThrow("aborted");
  });
});
