import { sorted } from "../text/lists.js";

/** `process.env.NAME`, `import.meta.env["NAME"]`, `"NAME" in process.env`, and the same on a copy called `env`. */
const NAMED =
  /\benv(?:\??\.([A-Z_][A-Z\d_]*)\b|(?:\?\.)?\[\s*["'`](\w+)["'`]\s*\])|\bprocess\.env\??\.(\w+)\b(?!\()/g;
const DESTRUCTURED = /\{([^{}]{1,2000})\}\s*=\s*(?:process\.|import\.meta\.)?env\b(?![.[])/g;
/** The variables are handed on as a whole, or read under a name that is worked out. */
const READ_IN_BULK = /\b(process|import\.meta)\.env\b(?!\??\.\w|\[\s*["']\w+["']\])|\benv\[\s*[^"'\s]/;
const CAPITALS = /\b[A-Z][A-Z\d_]+\b/g;
const PASSED_NAME = /\(\s*["'`]([A-Z][A-Z\d_]+)["'`]/g;

/** These say how truegreen was started, and differ between two commands in one shell. */
const OF_THE_LAUNCH = /^(_|PATH|PWD|OLDPWD|SHLVL|INIT_CWD|NODE|COLOR|EDITOR|(npm|TRUEGREEN)_\w*)$/;

const captured = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([whole, ...groups]) => groups.find(Boolean) ?? whole);

/**
 * The environment variables that some source texts read. Where a name is worked out, any word in capitals of that text
 * may be one, or begin one of the `present` names, and so may such a word that another text passes to a function.
 */
export function variablesNamedIn(texts: readonly string[], present: readonly string[]): string[] {
  const reading = texts.filter((text) => text.includes("env"));
  const named = reading.flatMap((text) => [
    ...captured(text, NAMED),
    ...captured(text, DESTRUCTURED).flatMap((keys) => captured(keys, /(?:^|,)\s*(\w+)/g)),
  ]);
  const inBulk = reading.filter((text) => READ_IN_BULK.test(text));
  const guessed = [
    ...inBulk.flatMap((text) => captured(text, CAPITALS)),
    ...(inBulk.length > 0 ? texts : []).flatMap((text) => captured(text, PASSED_NAME)),
  ];
  const prefixes = guessed.filter((word) => word.endsWith("_"));
  const begun = present.filter((name) => prefixes.some((prefix) => name.startsWith(prefix)));
  return sorted([...named, ...guessed, ...begun].filter((name) => !OF_THE_LAUNCH.test(name)));
}
