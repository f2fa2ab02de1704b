import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { mapValues } from "es-toolkit";
import { notices } from "./notices.js";

/** Keys the audit's cache, so that a build from another commit of one version does not serve its findings. */
function analyzerDigest() {
  const folder = new URL("../packages/analyzer/src/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const texts = files.sort().map((file) => readFileSync(new URL(file, folder), "utf8"));
  return createHash("sha256").update(texts.join("\0")).digest("hex");
}

const common = {
  env: { ANALYZER_DIGEST: analyzerDigest() },
  target: "node20",
  shims: true,
  removeNodeProtocol: false,
  loader: { ".md": "text", ".css": "text", ".txt": "text" },
};

/** Every command loads these. As 150 separate files they would double its start-up, which an agent's hook pays on each edit. */
const LOADED_AT_START = [
  /^(commander|ignore|neverthrow|p-limit|picocolors|picomatch|shell-quote|signal-exit|wrap-ansi|zod)$/,
];

/**
 * To `import` a CommonJS library, Node first scans all of it for its exports. `require` spares the command that,
 * and the copy spares it a getter at every use.
 */
const requiredCompiler = {
  name: "required-compiler",
  setup(build) {
    build.onResolve({ filter: /^ts-morph$/ }, ({ path }) => ({ path, namespace: "compiler" }));
    build.onLoad({ filter: /./, namespace: "compiler" }, () => ({
      contents: `const { createRequire } = process.getBuiltinModule("node:module");
        export const ts = { ...createRequire(import.meta.url)("ts-morph").ts };`,
    }));
  },
};

const REPOSITORY = fileURLToPath(new URL("..", import.meta.url));

/** Where `tsconfig.types.json` puts the declarations of a source file. */
const declarationsOf = (source) =>
  path
    .join(REPOSITORY, ".types", path.relative(path.join(REPOSITORY, "packages"), source))
    .replace(/\.ts$/, ".d.ts");

/** tsup only joins the declarations. From the sources, it would compile the whole workspace again for every entry. */
function declarations(libraries) {
  const { paths } = JSON.parse(readFileSync(path.join(REPOSITORY, "tsconfig.json"), "utf8")).compilerOptions;
  return {
    entry: mapValues(libraries, declarationsOf),
    compilerOptions: {
      paths: mapValues(paths, ([source]) => [declarationsOf(path.join(REPOSITORY, source))]),
    },
  };
}

/**
 * The tsup builds of one package, or of the facade. `dist/` stays flat, so that
 * `new URL("../dist/<name>", import.meta.url)` finds a file from `src/`, from `dist/` and from the facade.
 */
export function builds({ libraries = {}, programs = {}, packages = ["."] }) {
  return [
    {
      entry: libraries,
      format: ["esm", "cjs"],
      dts: declarations(libraries),
      // Splitting keeps the compiler and the model clients unloaded until they are needed.
      splitting: true,
      esbuildPlugins: [notices("NOTICES-library.txt")],
      esbuildOptions(options, { format }) {
        // A default Jest test cannot run `import()`.
        if (format === "cjs") options.supported = { "dynamic-import": false };
      },
    },
    {
      entry: programs,
      format: ["esm"],
      noExternal: [...LOADED_AT_START, /^ts-morph$/],
      esbuildPlugins: [notices("NOTICES.txt"), requiredCompiler],
      // The CommonJS libraries among them call `require`.
      banner: {
        js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
      },
    },
    standalone(packages, ".cts", "cjs"),
    standalone(packages, ".mts", "esm"),
    inBrowser(packages),
  ]
    .filter((build) => Object.keys(build.entry).length > 0)
    .map((build) => ({ ...common, ...build }));
}

/** Files in `src/entries` are loaded by path, in another process or thread, so each is one whole bundle. */
function standalone(packages, extension, format) {
  const files = packages
    .map((folder) => path.join(folder, "src/entries"))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => path.join(folder, name)))
    .filter((file) => file.endsWith(extension));
  return {
    entry: Object.fromEntries(files.map((file) => [path.basename(file, extension), file])),
    format: [format],
    splitting: false,
    noExternal: [/^@truegreen\//, /^ts-morph$/],
    esbuildPlugins: [requiredCompiler],
    outExtension: () => ({ js: extension.replace("ts", "js") }),
  };
}

/** `src/browser` runs in a page. It becomes one script, `<package>-browser.js`, that declares `bundle`. */
function inBrowser(packages) {
  const entries = packages
    .map((folder) => [
      `${path.basename(path.resolve(folder))}-browser`,
      path.join(folder, "src/browser/index.ts"),
    ])
    .filter(([, file]) => existsSync(file));
  return {
    entry: Object.fromEntries(entries),
    format: ["iife"],
    globalName: "bundle",
    platform: "browser",
    target: "es2022",
    shims: false,
    esbuildPlugins: [notices("NOTICES-browser.txt")],
    outExtension: () => ({ js: ".js" }),
  };
}
