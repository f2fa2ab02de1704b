import { packageOf } from "../../libraries/reach.js";
import { libraryOf } from "../../libraries/vocabulary.js";
import { PROJECT, projectPathOf } from "../../model/project-paths.js";
import {
  derived,
  literal,
  native,
  Origin,
  textOf,
  touch,
  type Invocation,
  type Name,
  type Value,
} from "../../model/value.js";
import { listMembers } from "../language/collections.js";
import { libraryValue, requireFrom } from "../language/globals.js";
import { spreadInto } from "../language/literals.js";
import { readMember, writeMember } from "../language/members.js";
import { originsOnDisk, pathFunction } from "../language/paths.js";
import { startTimer, withResolvers } from "../language/promises.js";
import type { Tracer } from "../language/tracer.js";
import { assertApi } from "./assert.js";
import { declarer } from "./declarations.js";
import { sinonApi } from "./double-makers.js";
import { frameworkMember } from "./frameworks.js";

/** A built-in module or a package. */
export function libraryModule(tracer: Tracer, module: string): Value {
  const { is } = libraryOf(module) ?? {};
  if (is === "assert") return assertApi(tracer);
  if (is === "test") return declarer(tracer, { kind: "test", spelling: "test", module });
  if (is === "sinon") return sinonApi(tracer);
  return libraryValue(tracer, { kind: "library", module, path: [] });
}

/** A member of a module or global whose behaviour matters to the trace. Nothing, for any other. */
export function libraryMember(tracer: Tracer, name: Name, key: string): Value | undefined {
  const { kind, module, path } = name;
  if (path.length === 0 && module !== "global") {
    // A project may hand out its own `test` and `expect`, but its `fit` is unlikely to be Jest's.
    const isApi =
      kind === "library" ||
      (kind === "unknown" && /^(test|it|describe|expect)$/.test(key)) ||
      key === "expect";
    const api = isApi ? frameworkMember(tracer, key, module) : undefined;
    if (api) return api;
  }
  if (module === "global" && path[0] === "Bun" && key === "file")
    return native({ call: (invocation) => bunFile(tracer, invocation) });
  if (kind !== "library") return undefined;
  const owner = module === "global" ? path.join(".") : [packageOf(module), ...path].join(".");
  const call = behaviourOf(tracer, owner, key);
  return call && native({ call });
}

function behaviourOf(
  tracer: Tracer,
  owner: string,
  key: string,
): ((invocation: Invocation) => Value) | undefined {
  switch (`${owner}.${key}`) {
    case "Object.keys":
    case "Object.values":
    case "Object.entries":
      return ({ args: [source = derived([])] }) => listMembers(key, source);
    case "Object.freeze":
    case "Object.seal":
    case "Promise.resolve":
      return ({ args: [value] }) => value ?? literal(undefined);
    case "Promise.withResolvers":
      return () => withResolvers(tracer);
    case "Object.assign":
      return (invocation) => assignMembers(tracer, invocation);
    case "Object.defineProperty":
    case "Reflect.defineProperty":
      return (invocation) => defineMember(tracer, invocation);
    case "Object.defineProperties":
    case "Object.setPrototypeOf":
    case "util.inherits":
      return (invocation) => mixInto(tracer, invocation);
    case "process.nextTick":
      return (invocation) => startTimer(tracer, invocation);
    case "module.createRequire":
      return ({ args: [from] }) => requireFrom(tracer, projectPathOf(from) ?? tracer.source.fileName);
    case "process.cwd":
      // Real code may have changed folder.
      return () => literal(PROJECT, [tracer.activity]);
    default:
      return pathFunction(owner, key);
  }
}

function bunFile(tracer: Tracer, { args }: Invocation): Value {
  const origins = originsOnDisk(tracer, "readFile", args[0]);
  return derived(args, origins === Origin.sourceText ? origins : Origin.unknown);
}

function assignMembers(tracer: Tracer, invocation: Invocation): Value {
  const [target = derived([]), ...sources] = invocation.args;
  for (const source of sources) {
    if (target.thing.kind === "object" && tracer.isCertain) spreadInto(target, source);
    else if (source.thing.kind !== "object") mixInto(tracer, { ...invocation, args: [target, source] });
    else
      for (const [key, value] of [...(source.thing.members ?? [])])
        writeMember(tracer, target, key, value, invocation.node);
  }
  return target;
}

function mixInto(tracer: Tracer, { args: [target = derived([]), ...sources], node }: Invocation): Value {
  target.thing.prototype ??= target.thing.kind === "opaque" ? undefined : sources[0];
  touch(target.thing, derived(sources));
  writeMember(tracer, target, undefined, derived(sources), node);
  return target;
}

function defineMember(
  tracer: Tracer,
  { args: [target = derived([]), key, descriptor], node }: Invocation,
): Value {
  const members = descriptor?.thing.members;
  const accessors = ["get", "set"].flatMap((name) => members?.get(name) ?? []);
  const isPlain = descriptor !== undefined && members?.has("value") === true;
  const value = isPlain ? readMember(tracer, descriptor, "value", node) : derived(accessors, Origin.unknown);
  for (const accessor of accessors)
    writeMember(tracer, derived([tracer.activity]), "accessor", accessor, node);
  writeMember(tracer, target, textOf(key), value, node);
  return target;
}
