import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../test/support/project.js";
import { isSecretName } from "../src/project/secrets/secret-names.js";
import { Secrets } from "../src/project/secrets/secrets.js";

function knowing(variables: Record<string, string>) {
  const secrets = new Secrets(import.meta.dirname, []);
  secrets.learn(variables);
  return secrets;
}

describe("the name of a secret", () => {
  it.each(["PGPASSWORD", "DB_PASS", "MYSQL_PWD", "apiKey", "SENTRY_DSN", "SLACK_WEBHOOK_URL"])(
    "is %s",
    (name) => {
      expect(isSecretName(name)).toBe(true);
    },
  );

  it.each(["PWD", "KEYBOARD", "BYPASS", "TOKEN_TTL", "PASSWORD_FILE", "AUTH_URL"])("is not %s", (name) => {
    expect(isSecretName(name)).toBe(false);
  });
});

describe("masking", () => {
  it("finds any value, plain or escaped", () => {
    const value = fc.stringMatching(/^[ -~é\t]{2,20}$/).map((middle) => `Zq${middle}7x`);
    const spelling = fc.constantFrom(
      (text) => text,
      JSON.stringify,
      (text) => JSON.stringify(JSON.stringify(text)),
      inspect,
      encodeURIComponent,
    );
    fc.assert(
      fc.property(value, spelling, (secret, spell) => {
        expect(knowing({ DB_PASS: secret }).mask(`got ${spell(secret)} here`)).toMatch(
          /^got \W*\[redacted\]\W* here$/,
        );
      }),
      { seed: 12, numRuns: 200 },
    );
  });

  it.each([
    ["a short value, as a word", { PIN: "x9z" }, "x9z, ax9z", "[redacted], ax9z"],
    [
      "a common value, beside its name",
      { DB_PASS: "test" },
      "test: DB_PASS=test",
      "test: DB_PASS=[redacted]",
    ],
    ["the password of an address", { DB: "pg://ann:hunter22@db" }, "ann, hunter22", "ann, [redacted]"],
    ["a value cut short", { TOKEN: "abcdefghijklmnop" }, "'abcdefghij…'", "'[redacted]…'"],
    ["a well-known token", {}, `use ghp_${"a1B2".repeat(9)}`, "use [redacted]"],
  ])("hides %s", (_, variables, text, masked) => {
    expect(knowing(variables).mask(text)).toBe(masked);
  });

  it("hides a value in a Basic header", () => {
    const header = btoa("ann:correct-horse-battery");
    expect(knowing({ PASSWORD: "correct-horse-battery" }).mask(header)).toMatch(/^.{0,7}\[redacted\].{0,4}$/);
  });

  it("keeps every variable out of what tests handled", () => {
    const secrets = knowing({ CUSTOMER: "Acme Holdings" });
    expect([secrets.mask("Acme Holdings"), secrets.maskEnvironment("Acme Holdings")]).toEqual([
      "Acme Holdings",
      "[redacted]",
    ]);
  });

  it.each([
    ["plain", "DB_PASS=hunter22\n"],
    ["with a byte order mark and CRLF", "\uFEFFDB_PASS=hunter22\r\nA=1\r\n"],
    ["exported and quoted", '# local\nexport DB_PASS="hunter22" # mine'],
  ])("reads a .env file that is %s", (_, text) => {
    const { root } = createProject({ ".env.local": text });
    expect(new Secrets(root, []).mask("is hunter22.")).toBe("is [redacted].");
  });
});
