const MASK = "[redacted]";
const SECRET_NAME = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)(_|$)/i;
/** Shorter values, such as `true` or `test`, would mask ordinary words. */
const SHORTEST_SECRET = 8;

const SECRET_SHAPES = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*(-----END [A-Z ]*PRIVATE KEY-----)?/g,
  /\b(sk-[\w-]{20,}|[sr]k_live_\w{16,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|npm_\w{36}|xox[abprs]-[\w-]{10,})/g,
  /\b(AKIA[A-Z\d]{16}|AIza[\w-]{35}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,})/g,
  /(?<=\bBearer )[\w.~+/-]{20,}=*/g,
  /(?<=:\/\/[^\s:/@]{1,64}:)[^\s/@]{1,256}(?=@)/g,
];

/** Masks well-known shapes of secret, and the values of secret-looking or named variables. Lines keep their numbers. */
export function redactor(secretVariables: readonly string[] = []): (text: string) => string {
  const names = [...secretVariables, ...Object.keys(process.env).filter(holdsSecret)];
  return masking([...valuesOf(names), ...SECRET_SHAPES]);
}

/** Masks only the values of these variables, which is cheap enough for output as it streams. */
export const valueRedactor = (names: readonly string[]): ((text: string) => string) =>
  masking(valuesOf(names));

/** Test databases have passwords such as `postgres`, and masking those would garble paths and titles. */
const holdsSecret = (name: string) =>
  SECRET_NAME.test(name) && !/^[a-z_-]{1,15}$/i.test(process.env[name] ?? "");

const valuesOf = (names: readonly string[]) =>
  names
    .map((name) => process.env[name] ?? "")
    .filter((value) => value.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);

const mask = (secret: string) => MASK + secret.replace(/[^\n]/g, "");

const masking = (secrets: readonly (string | RegExp)[]) => (text: string) =>
  secrets.reduce<string>((out, secret) => out.replaceAll(secret, mask), text);
