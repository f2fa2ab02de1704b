import type { UiProof, UiRequest } from "@truegreen/core/ui";
import type { BrowserProbeOptions, Viewport } from "./browser-probe.js";
import { Blocked, causeOf } from "./check.js";
import { readSteps } from "./flow-steps.js";
import { launch } from "./launch.js";
import { createSecrets } from "./secrets.js";
import { readSession } from "./session.js";
import { parseTarget } from "./target.js";
import { visit, type Visit } from "./visit.js";

const PHONE: Viewport = { name: "phone", width: 390, height: 844 };
const DESKTOP: Viewport = { name: "desktop", width: 1280, height: 800 };

/** Whatever goes wrong is an outcome. Rejects only when aborted. */
export async function probe(request: UiRequest, options: BrowserProbeOptions): Promise<UiProof> {
  const mode = request.flow ? "flow" : request.storageState ? "auth" : "page";
  const proof: Visit["proof"] = { mode, checks: [], screenshots: [] };
  const secrets = createSecrets();
  let obstacle: Blocked | undefined;
  try {
    await examine(request, options, { proof, secrets });
  } catch (error) {
    obstacle = error instanceof Blocked ? error : new Blocked("browser", causeOf(error));
  }
  request.signal?.throwIfAborted();

  const hasFailed = proof.checks.some(({ passed }) => !passed);
  if (obstacle) proof.checks.push({ name: obstacle.check, passed: false, message: obstacle.message });
  return {
    url: secrets.redact(request.url),
    mode,
    status: hasFailed ? "FAIL" : obstacle ? "BLOCKED" : "PASS",
    checks: proof.checks.map((check) => ({ ...check, message: secrets.redact(check.message) })),
    screenshots: proof.screenshots,
  };
}

async function examine(
  request: UiRequest,
  { executablePath, viewports = [DESKTOP, PHONE], stepTimeout = 10 }: BrowserProbeOptions,
  { proof, secrets }: Pick<Visit, "proof" | "secrets">,
): Promise<void> {
  const { signal, onEvent, timeout, directory, env = process.env } = request;
  signal?.throwIfAborted();
  const target = parseTarget(request.url);
  const session = request.storageState ? readSession(request.storageState, target) : undefined;
  const steps = request.flow ? readSteps(request.flow, target, env) : undefined;
  if (session) secrets.addSession(session);
  for (const { fill } of steps ?? []) if (fill?.env) secrets.add(env[fill.env] ?? "");

  onEvent?.({ type: "progress", step: "run", message: `Checking ${target.origin} in a browser` });
  const tools = await launch(executablePath ?? env.CHROME_PATH);
  const flow = steps && { steps, target, env, stepMs: stepTimeout * 1000 };
  const plan: Visit = { ...tools, target, session, flow, directory, secrets, proof };

  const ending = new AbortController();
  const end = () => ending.abort();
  const deadline = setTimeout(end, timeout * 1000);
  let checksAtEnd = 0;
  ending.signal.addEventListener("abort", () => {
    checksAtEnd = proof.checks.length;
    void tools.browser.close();
  });
  signal?.addEventListener("abort", end);
  try {
    signal?.throwIfAborted();
    // A flow may place an order, so it is followed once. A plain page is loaded afresh at each size.
    if (flow) await visit(plan, viewports);
    else for (const viewport of viewports) await visit(plan, [viewport]);
    ending.signal.throwIfAborted();
  } catch (error) {
    if (!ending.signal.aborted) throw error;
    // A step that the closing browser cut off did not fail.
    proof.checks.length = checksAtEnd;
    throw new Blocked("browser", `The checks did not finish within ${timeout} s.`);
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", end);
    await tools.browser.close();
  }
}
