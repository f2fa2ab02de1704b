import querystring from "node:querystring";
import type { Session } from "./session.js";

const MASK = "[redacted]";
/** Shorter stored values, such as `true` or `dark`, would mask ordinary words. */
const SHORTEST_STORED = 6;

const SECRET_SHAPES = [
  /(?<=[?&#;][\w.-]{0,40}(token|key|secret|password|auth|session|code|sig|signature|credential|jwt)[\w.-]{0,40}=)[^&#\s"']+/gi,
  /(?<=:\/\/)[^\s/@]{1,512}(?=@)/g,
  /(?<=\b(Bearer|Basic) )[\w.~+/-]{12,}=*/g,
  /\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
];

/** Collects the secrets that a probe meets, so that none of them reaches its proof. */
export function createSecrets() {
  const values = new Set<string>();

  function add(value: string): void {
    if (value) values.add(value).add(querystring.escape(value));
  }

  function addSession({ cookies, origins }: Session): void {
    for (const { value } of [...cookies, ...origins.flatMap(({ localStorage }) => localStorage)]) {
      // Storage often holds a token inside a JSON object.
      const inner = [...value.matchAll(/:\s*"([^"\s]{16,})"/g)].map(([, text = ""]) => text);
      [value, ...inner].filter((text) => text.length >= SHORTEST_STORED).forEach(add);
    }
  }

  function redact(text: string): string {
    const longestFirst = [...values].sort((a, b) => b.length - a.length);
    return [...longestFirst, ...SECRET_SHAPES].reduce<string>(
      (masked, secret) => masked.replaceAll(secret, MASK),
      text,
    );
  }

  return { add, addSession, redact };
}

export type Secrets = ReturnType<typeof createSecrets>;
