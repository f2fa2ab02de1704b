import fc from "fast-check";
import { expect, it } from "vitest";
import { createSecrets } from "../src/secrets.js";

it("masks any stored token, plain, inside JSON or encoded in an address", () => {
  const property = fc.property(fc.stringMatching(/^[A-Z\d+/=$.*]{16,40}$/), (token) => {
    const secrets = createSecrets();
    const localStorage = [{ name: "user", value: JSON.stringify({ token }) }];
    secrets.addSession({ cookies: [], origins: [{ origin: "http://localhost", localStorage }] });

    expect(secrets.redact(`sent ${token} to /a/${encodeURIComponent(token)}`)).toBe(
      "sent [redacted] to /a/[redacted]",
    );
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [
    "http://me:pw@localhost/?page=2&api_key=abc#access_token=def",
    "http://[redacted]@localhost/?page=2&api_key=[redacted]#access_token=[redacted]",
  ],
  ["Authorization: Bearer abcdef0123456789", "Authorization: Bearer [redacted]"],
  ["Basic checks failed", "Basic checks failed"],
])("masks the known shapes in %s", (text, masked) => {
  expect(createSecrets().redact(text)).toBe(masked);
});
