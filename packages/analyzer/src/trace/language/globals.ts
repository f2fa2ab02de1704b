import path from "node:path";
import type { ts } from "ts-morph";
import { globalKind, libraryKind } from "../../libraries/reach.js";
import { PROJECT } from "../../model/project-paths.js";
import {
  derived,
  literal,
  named,
  native,
  object,
  oneOf,
  Origin,
  textOf,
  type Name,
  type Value,
} from "../../model/value.js";
import { recordCall } from "./calls.js";
import { recordDouble } from "./doubles.js";
import { expose } from "./escape.js";
import { pin } from "./members.js";
import { importModule } from "./modules.js";
import { callOpaque } from "./opaque-calls.js";
import { fileUrl } from "./paths.js";
import { newPromise, startTimer } from "./promises.js";
import type { Tracer } from "./tracer.js";

const GLOBAL_OBJECT = /^(global|globalThis|window|self)$/;
const TIMER = /^(setTimeout|setInterval|setImmediate|queueMicrotask|requestAnimationFrame)$/;

export const isGlobalObject = ({ thing: { name } }: Value): boolean =>
  name?.module === "global" && name.path.length === 0;

/** A name that no scope declares, as code in `file` sees it. */
export function globalValue(tracer: Tracer, name: string, file = tracer.source.fileName): Value {
  if (name === "undefined") return literal(undefined);
  if (TIMER.test(name)) return timerFunction(tracer, name);
  const known =
    tracer.globals.thing.members?.get(name) ??
    tracer.apis.global(tracer, name) ??
    moduleLocal(tracer, name, file);
  if (known) return known;
  if (GLOBAL_OBJECT.test(name))
    return named({ kind: "library", module: "global", path: [] }, 0, [tracer.world]);
  const isStandard = globalKind(name) !== undefined;
  const own = { kind: isStandard ? "library" : "unknown", module: "global", path: [name] } as const;
  const value = isStandard ? libraryValue(tracer, own) : named(own, Origin.unknown);
  value.thing.holder = { value: tracer.globals, key: name };
  if (name === "Promise") value.thing.native = { call: (invocation) => newPromise(tracer, invocation) };
  if (name === "URL")
    value.thing.native = {
      call: (invocation) => fileUrl(invocation.args) ?? callOpaque(tracer, value, invocation),
    };
  return value;
}

function timerFunction(tracer: Tracer, name: string): Value {
  const value = named({ kind: "library", module: "global", path: [name] }, 0, [tracer.activity]);
  value.thing.native = {
    call(invocation) {
      recordCall(tracer, "library", value, invocation);
      return startTimer(tracer, invocation);
    },
  };
  return value;
}

function moduleLocal(tracer: Tracer, name: string, file: string): Value | undefined {
  if (name === "require") return requireFrom(tracer, file);
  if (name === "__filename") return literal(path.posix.join(PROJECT, file));
  return name === "__dirname" ? literal(path.posix.join(PROJECT, file, "..")) : undefined;
}

export function requireFrom(tracer: Tracer, file: string): Value {
  const resolve = native({
    call({ args }) {
      const found = tracer.tree.resolve(textOf(args[0]) ?? "", file);
      return found.kind === "file"
        ? literal(path.posix.join(PROJECT, found.file))
        : derived(args, Origin.unknown);
    },
  });
  return native({
    call: ({ args: [specifier] }) => importModule(tracer, specifier, file, "require"),
    member: (key) => (key === "resolve" ? resolve : derived([], Origin.unknown)),
  });
}

export function importMeta(file: string): Value {
  const absolute = path.posix.join(PROJECT, file);
  const meta = object([
    ["url", literal(absolute)],
    // Node's names, and Bun's.
    ...["filename", "path"].map((key) => [key, literal(absolute)] as const),
    ...["dirname", "dir"].map((key) => [key, literal(path.posix.dirname(absolute))] as const),
  ]);
  meta.thing.prototype = derived([], Origin.unknown);
  return meta;
}

export function replaceGlobal(
  tracer: Tracer,
  name: string,
  value: Value,
  node: ts.Node,
  pattern = "assignment",
): void {
  const { kind, stub } = value.thing;
  if (stub ?? (kind === "object" || kind === "function"))
    recordDouble(tracer, node, { kind: "global", pattern, target: name });
  expose(tracer, value);
  const isSure = tracer.isCertain || tracer.run === tracer.load;
  pin(tracer, tracer.globals, name, isSure ? value : oneOf([globalValue(tracer, name), value]));
}

export function libraryValue(tracer: Tracer, name: Name): Value {
  switch (libraryKind(name)) {
    case "reaching":
      return named(name, Origin.unknown);
    case "ambient":
      return named(name, 0, [tracer.world]);

    default:
      return named(name, 0);
  }
}
