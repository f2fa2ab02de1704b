import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parseEnv } from "node:util";
import { VARIABLES_LOG } from "@truegreen/core/sandbox";
import { followLines } from "../follow-lines.js";
import { isSecretName } from "./secret-names.js";
import { maskTokens } from "./token-shapes.js";
import { isCommon, patternsOf } from "./value-patterns.js";

type Variables = Readonly<Record<string, string | undefined>>;

const ENV_FILE = /^(\.env(\..+)?|.+\.env)$/;
const TEMPLATE = /\b(example|sample|template|dist)\b/;
const PASSWORD_IN_ADDRESS = /:\/\/[^\s:/@]*:([^\s/@]+)@/;
/** Package managers and runners set these from the project's own files, or count with them. */
const TOOL_VARIABLE = /^(npm_|TRUEGREEN_|VITEST|JEST_|NODE_TEST_)/;

/** Lines keep their numbers. */
const mask = (secret: string) => `[redacted]${secret.replace(/[^\n]/g, "")}`;

/** The secrets of a project, as far as they are known so far, and the means to keep them out of text. */
export class Secrets {
  /** Each variable with every value that it was seen to have. */
  readonly #values = new Map<string, Set<string>>();
  readonly #patterns = new Map<"secret" | "any", RegExp>();
  #hasReadFiles = false;

  constructor(
    private readonly root: string,
    /** The variables that hold the keys of models. No test process sees them. */
    readonly modelKeys: readonly string[],
  ) {
    this.learn(process.env);
  }

  learn(variables: Variables): void {
    for (const [name, value] of Object.entries(variables)) {
      const values = this.#values.get(name) ?? new Set();
      if (!value || values.has(value)) continue;
      this.#values.set(name, values.add(value));
      this.#patterns.delete("any");
      if (this.#secretIn(name, value) !== undefined) this.#patterns.delete("secret");
    }
  }

  /** Gives a function that learns what the test processes have reported to a folder since its last call. */
  learnFrom(directory: string): () => void {
    const newLines = followLines(path.join(directory, VARIABLES_LOG));
    return () => {
      for (const line of newLines()) if (/^\{.*\}$/s.test(line)) this.learn(JSON.parse(line) as Variables);
    };
  }

  /** Masks the values of secret-looking variables, and well-known shapes of key and token. */
  readonly mask = (text: string): string => maskTokens(text.replace(this.#pattern("secret"), mask), mask);

  /** Also masks the value of every other variable. It is for what tests and production code have handled. */
  readonly maskEnvironment = (text: string): string => this.mask(text).replace(this.#pattern("any"), mask);

  /** A copy of JSON data with all of its text masked, but for the keys that other steps match on. */
  maskAll<Data>(data: Data, untouched: ReadonlySet<string> = new Set()): Data {
    if (typeof data === "string") return this.mask(data) as Data;
    if (Array.isArray(data)) return data.map((item: unknown) => this.maskAll(item, untouched)) as Data;
    if (typeof data !== "object" || data === null) return data;
    const entries = Object.entries(data).map(([key, item]: [string, unknown]) => [
      key,
      untouched.has(key) ? item : this.maskAll(item, untouched),
    ]);
    return Object.fromEntries(entries) as Data;
  }

  #secretIn(name: string, value: string): string | undefined {
    return isSecretName(name) || this.modelKeys.includes(name) ? value : PASSWORD_IN_ADDRESS.exec(value)?.[1];
  }

  #pattern(kind: "secret" | "any"): RegExp {
    if (!this.#hasReadFiles) this.#readEnvFiles();
    const pattern = this.#patterns.get(kind) ?? this.#buildPattern(kind);
    this.#patterns.set(kind, pattern);
    return pattern;
  }

  #buildPattern(kind: "secret" | "any"): RegExp {
    const pairs = [...this.#values].flatMap(([name, values]) =>
      [...values].flatMap((whole) => {
        const isPlain = !TOOL_VARIABLE.test(name) && !isCommon(whole) && !/^(\/|[A-Z]:\\)/.test(whole);
        const value = kind === "secret" ? this.#secretIn(name, whole) : isPlain ? whole : undefined;
        return value === undefined ? [] : [{ name, value }];
      }),
    );
    // A development password is often the project's own name, which every path holds.
    const folders = new Set(this.root.toLowerCase().split(/[^a-z\d]+/));
    const sources = pairs
      .sort((a, b) => b.value.length - a.value.length)
      .flatMap(({ name, value }) =>
        patternsOf(name, value, isCommon(value) || folders.has(value.toLowerCase())),
      );
    return new RegExp([...new Set(sources)].join("|") || "(?!)", "gu");
  }

  /** Steps that run no test may still quote a value from these. Tests report what they load from elsewhere. */
  #readEnvFiles(): void {
    this.#hasReadFiles = true;
    const names = readdirSync(this.root).filter((name) => ENV_FILE.test(name) && !TEMPLATE.test(name));
    for (const name of names) {
      try {
        this.learn(parseEnv(new TextDecoder().decode(readFileSync(path.join(this.root, name)))));
      } catch {
        // A folder of that name, or a file that the tests cannot read either.
      }
    }
  }
}
