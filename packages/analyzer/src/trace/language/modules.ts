import path from "node:path";
import { isTestCode, SOURCE_FILE, stemOf } from "@truegreen/core/project";
import { ts } from "ts-morph";
import { isFramework } from "../../libraries/vocabulary.js";
import { MAYBE_REAL, named, object, Origin, textOf, touch, unknown, type Value } from "../../model/value.js";
import { exportRoute } from "../../source/exports.js";
import { isRelative, type Resolution } from "../../source/resolver.js";
import { dataValue } from "./literals.js";
import { readMember } from "./members.js";
import { executeModule } from "./module-body.js";
import { mockedValue, type ModuleMock } from "./module-mocks.js";
import { resolveSpecifier } from "./paths.js";
import { newFrame, plainContext, UNKNOWN, type Tracer } from "./tracer.js";

/** The modules that one test file has loaded or mocked. */
export class ModuleTable {
  readonly loaded = new Map<string, Value>();
  readonly mocks = new Map<string, ModuleMock | undefined>();
  readonly imports = new Map<string, Resolution>();
  readonly helpers = new Set<string>();
}

export const moduleKey = (module: Resolution): string => (module.kind === "file" ? module.file : module.name);

/** What an `import()` or a `require` gives. `actual` passes by any mock, and `require` by Vitest's. */
export function importModule(
  tracer: Tracer,
  specifier: Value | undefined,
  from: string,
  route: "import" | "require" | "actual" = "import",
): Value {
  const text = textOf(specifier);
  if (text === undefined) {
    tracer.noteRun(Origin.unknown);
    tracer.run.trail.push(UNKNOWN);
    return named({ kind: "unknown", module: "computed", path: [] }, Origin.unknown);
  }
  const module = resolveSpecifier(tracer, text, from);
  const mockedBy = tracer.modules.mocks.get(moduleKey(module))?.double.pattern ?? "";
  const isActual = route === "actual" || (route === "require" && mockedBy.startsWith("vi"));
  const value = isActual
    ? loadModule(tracer, module, isRelative(text))
    : moduleValue(tracer, module, isRelative(text));
  // A test that loads a module itself may be after what loading it does.
  if (tracer.run !== tracer.load && value.origins & Origin.production) tracer.noteRun(Origin.production);
  tracer.run.trail.push(value);
  return value;
}

export function moduleValue(tracer: Tracer, module: Resolution, isPath: boolean): Value {
  const mock = tracer.modules.mocks.get(moduleKey(module));
  tracer.modules.imports.set(moduleKey(module), module);
  return mock ? mockedValue(tracer, mock) : loadModule(tracer, module, isPath);
}

/** One export of a module. A barrel may lead to a module that is mocked. */
export function exportedValue(tracer: Tracer, module: Value, name: string, node: ts.Node): Value {
  const { thing } = module;
  const { mocks } = tracer.modules;
  const mocksOwnCode = [...mocks.values()].some((mock) => mock?.double.module?.kind === "file");
  const route =
    thing.name?.kind === "production" && mocksOwnCode
      ? exportRoute(tracer.tree, thing.name.module, name)
      : [];
  for (const step of route.slice(1)) {
    const mock = mocks.get(step.file);
    if (mock) return readMember(tracer, mockedValue(tracer, mock), step.name, node);
  }
  const isWhole = name === "default" && !thing.members?.has(name) && !thing.prototype;
  return isWhole ? module : readMember(tracer, module, name, node);
}

/** Loading such a module calls nothing. */
const ONLY_DECLARES = /(^|[/.])(types?|interfaces?)[/.]/;

export function loadModule(tracer: Tracer, module: Resolution, isPath = true): Value {
  const key = moduleKey(module);
  const value = tracer.modules.loaded.get(key) ?? createModule(tracer, module, isPath);
  tracer.modules.loaded.set(key, value);
  if (value.origins & MAYBE_REAL && value.thing.name && !isFramework(key) && !ONLY_DECLARES.test(key))
    touch(tracer.leftovers.thing, UNKNOWN);
  return value;
}

function createModule(tracer: Tracer, module: Resolution, isPath: boolean): Value {
  if (module.kind === "builtin" || module.kind === "package") return tracer.apis.module(tracer, module.name);
  const key = moduleKey(module);
  const isSupport = module.kind === "file" ? isHelper(tracer, key) : isTestCode(key) || !isPath;
  if (!isSupport) return named({ kind: "production", module: key, path: [] }, Origin.production);
  if (module.kind === "file" && SOURCE_FILE.test(key)) return loadHelper(tracer, key);
  const json = module.kind === "file" && key.endsWith(".json") ? tracer.tree.optionalText(key) : undefined;
  const data: unknown = json && ts.parseConfigFileTextToJson(key, `{"data":${json}}`).config;
  return data ? readMember(tracer, dataValue(data), "data", tracer.source) : unresolved(key);
}

const unresolved = (module: string) => named({ kind: "unknown", module, path: [] }, Origin.unknown);

/** A helper that the test file is named after is its subject, and so counts as production code. */
function isHelper(tracer: Tracer, file: string): boolean {
  const own = tracer.source.fileName;
  const simple = (name: string) =>
    stemOf(name)
      .toLowerCase()
      .replace(/[^a-z0-9]|^test|s$/g, "");
  const evidence = { read: () => tracer.tree.optionalText(file), inDoubt: "product" } as const;
  if (handsOutTests(tracer, file)) return true;
  if (!isTestCode(file, evidence)) return false;
  if (SOURCE_FILE.test(file) && simple(file) === simple(own)) return false;
  // A package that lives below a folder such as `testing` has production code of its own.
  const manifest = tracer.tree.nearest(own, ["package.json"]);
  const folder = manifest ? path.posix.dirname(manifest) : ".";
  return !file.startsWith(`${folder}/`) || isTestCode(file.slice(folder.length + 1), evidence);
}

/** A module that extends a framework's `test` serves tests, wherever it lies. */
function handsOutTests({ tree }: Tracer, file: string): boolean {
  const text = /fixture|test|e2e|base/i.test(file) ? (tree.optionalText(file) ?? "") : "";
  const imported = /\b(base|test|it)\w*\s*\.extend\b|\bmergeTests\(/i.test(text)
    ? ts.preProcessFile(text, true, true).importedFiles
    : [];
  return imported.some(({ fileName }) => isFramework(fileName));
}

/** Follows a helper's top level, once, and gives its exports. */
export function loadHelper(tracer: Tracer, file: string): Value {
  const { loaded, helpers } = tracer.modules;
  const known = loaded.get(file);
  if (known) return known;
  const source = tracer.tree.tryParse(file);
  if (!source) return unresolved(file);
  helpers.add(file);
  loaded.set(file, unknown());
  const exports = outsideTests(tracer, () => executeModule(tracer, source, object([], source)));
  loaded.set(file, exports);
  return exports;
}

/** Runs `work` as part of loading the file, wherever it was asked for. */
export function outsideTests<Result>(tracer: Tracer, work: () => Result): Result {
  const { run, frame, context, flow } = tracer;
  const ranBefore = tracer.load.ran;
  Object.assign(tracer, {
    run: tracer.load,
    frame: newFrame(undefined, false),
    context: plainContext("load", context.dormant && run === tracer.load),
    flow: "unchecked",
  });
  const result = work();
  Object.assign(tracer, { run, frame, context, flow });
  if (run !== tracer.load && tracer.load.ran !== ranBefore) tracer.noteRun(tracer.load.ran);
  return result;
}
