import type { UiProbe, UiProof, UiRequest } from "../ui/probe.js";

/** A page that passed, unless the overrides say otherwise. */
export const aUiProof = (overrides: Partial<UiProof> = {}): UiProof => ({
  url: "http://localhost:3000/",
  mode: "page",
  status: "PASS",
  checks: [{ name: "status", viewport: "desktop", passed: true, message: "HTTP 200" }],
  screenshots: [],
  ...overrides,
});

/** A probe that opens no browser. It answers for the address and mode asked, and keeps every request. */
export function fakeUiProbe(answer: Partial<UiProof> = {}): UiProbe & { readonly requests: UiRequest[] } {
  const requests: UiRequest[] = [];
  return {
    name: "fake",
    apiVersion: 1,
    requests,
    probe(request) {
      requests.push(request);
      const mode = request.flow ? "flow" : request.storageState ? "auth" : "page";
      return Promise.resolve(aUiProof({ url: request.url, mode, ...answer }));
    },
  };
}
