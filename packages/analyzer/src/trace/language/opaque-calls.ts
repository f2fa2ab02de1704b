import { isBuiltin } from "node:module";
import { ts } from "ts-morph";
import { INTERCEPTORS, libraryKind, packageOf, type LibraryKind } from "../../libraries/reach.js";
import { IO_MODULE } from "../../libraries/resources.js";
import type { Call } from "../../model/model.js";
import {
  derived,
  isStatic,
  MAYBE_REAL,
  Origin,
  RESULT,
  textOf,
  touch,
  type Invocation,
  type Name,
  type Value,
} from "../../model/value.js";
import { isDiscarded } from "../../source/syntax.js";
import { words } from "../../source/words.js";
import { calleeName, finishCall, recordCall } from "./calls.js";
import { noteInjection } from "./doubles.js";
import { escape, runCallback, shareThrough, type Certainty } from "./escape.js";
import { dropRejections, passOn } from "./failures.js";
import { originsOnDisk } from "./paths.js";
import { settle } from "./promises.js";
import type { Tracer } from "./tracer.js";

const LISTENS = /^(on|once|addListener|prependListener|addEventListener|subscribe|on[A-Z]\w*)$/;
const WRITES_WORLD =
  /^(render|mount|shallow|create|setItem|removeItem|clear|write|append|mkd|outputFile|ensure|(push|replace)State)/;
const READS_ONLY = words(`
  includes has get indexOf startsWith endsWith match matchAll test exec toString toFixed toISOString getTime join slice split
  substring replace replaceAll trim toLowerCase toUpperCase padStart padEnd keys values entries concat flat at getItem`);
/** These keep or drop what they are given, and run none of it. */
const STORES = words("set add push pop shift splice delete clear setItem removeItem");

/** Follows a call into code that is not followed: production code, a library, or something unknown. */
export function callOpaque(tracer: Tracer, callee: Value, invocation: Invocation): Value {
  const { name } = callee.thing;
  const kind = name?.kind === "library" ? kindInUse(name, invocation) : undefined;
  const method = invocation.receiver ? calleeName(callee, invocation.node) : "";
  const isBuiltIn =
    (READS_ONLY.has(method) || STORES.has(method)) &&
    !(method === "get" && invocation.args.length > 1) &&
    (name ? kind === "pure" || kind === "clock" || kind === "ambient" : true);
  const origins =
    name && isStatic(name)
      ? staticOrigins(name, kind)
      : isBuiltIn
        ? 0
        : tracer.originsOf(callee) & MAYBE_REAL;
  const call = recordCall(tracer, targetOf(name, origins), callee, invocation);
  const before = tracer.run.test.assertions.length;
  if (tracer.run.waits.length > 0) for (const argument of invocation.args) settle(argument);
  noteInjection(tracer, call);
  if (call.name === "allSettled" && isDiscarded(call.node))
    dropRejections(tracer, call.node, call.args[0]?.thing.items ?? []);

  if (tracer.context.handler && call.name === "reject" && call.path[0] === "Promise")
    passOn(tracer, derived(invocation.args));
  // A key only says where to look.
  const given = method === "getItem" ? [] : invocation.args;
  // A method that the test's class inherits from a library works on the test's own object.
  const isInherited = invocation.receiver?.thing.prototype !== undefined;
  const inputs = name && isStatic(name) && kind && !isInherited ? given : [callee, ...given];
  const result = derived([...inputs, ...surroundings(tracer, call, kind)], origins);
  if (name && !(isBuiltIn && kind === "pure"))
    result.thing.name = {
      ...name,
      path: [(kind ? name.path[0] : name.path.findLast((step) => step !== RESULT)) ?? "", RESULT],
    };
  const runsArguments = !isBuiltIn && kind !== "pure" && kind !== "clock" && kind !== "disk";
  const real =
    origins & Origin.production || !runsArguments
      ? origins
      : origins | (tracer.originsOf(derived(given)) & MAYBE_REAL);
  if (real) runReal(tracer, call, result, real, invocation);
  else runLibrary(tracer, call, result, isBuiltIn ? "pure" : kind, invocation);
  return tracer.apis.afterCall(tracer, call, finishCall(tracer, call, result), before);
}

/** These libraries reach no further than what they are given, when they are started in this way. */
const IS_CONTAINED = new Map<string, (args: readonly Value[]) => boolean>([
  ["supertest", ([app]) => app?.thing.name?.kind === "library"],
  ["better-sqlite3", ([file]) => textOf(file) === ":memory:"],
  ["jsdom", ([, options]) => !options || options.thing.members?.has("runScripts") === false],
]);

function kindInUse(name: Name, { args }: Invocation): LibraryKind {
  const isContained = IS_CONTAINED.get(packageOf(name.module));
  if (!isContained) return libraryKind(name);
  return !isStatic(name) || isContained(args) ? "inert" : "reaching";
}

function staticOrigins({ kind }: Name, library: LibraryKind | undefined): number {
  if (kind === "production") return Origin.production;
  return kind === "unknown" || library === "reaching" ? Origin.unknown : 0;
}

function targetOf(name: Name | undefined, origins: number): Call["target"] {
  if (name?.kind === "library" && isStatic(name)) return "library";
  if (origins & Origin.production) return "production";
  return origins && name?.kind !== "library" ? "unknown" : "library";
}

/** What a library call reads besides its arguments. */
function surroundings(tracer: Tracer, call: Call, kind: LibraryKind | undefined): Value[] {
  if (kind === "clock") return [tracer.run.timed ?? tracer.activity];
  if (kind !== "ambient" && kind !== "disk") return [];
  // Real code defines a custom element as it is imported.
  if (call.name === "createElement" && textOf(call.args[0])?.includes("-")) return [tracer.leftovers];
  if (WRITES_WORLD.test(call.name)) tracer.noteWrite();
  if (kind === "ambient" || call.path.includes(RESULT)) return kind === "ambient" ? [tracer.world] : [];
  const origins = WRITES_WORLD.test(call.name) ? 0 : originsOnDisk(tracer, call.name, call.args[0]);
  return [origins === Origin.sourceText ? derived([], origins) : derived([tracer.world], origins)];
}

const certaintyOf = (call: Call): Certainty =>
  LISTENS.test(call.name) || INTERCEPTORS.has(packageOf(call.module ?? "")) ? "listener" : "assumed";

/** These reach beyond what they are given, and their assertions are known. */
const DRIVERS = /^(global|supertest|pactum|@playwright\/.*)$/;

/** Code that could not be read may assert: an unknown package, an import that leads nowhere, a global, a fixture. */
function mayAssert({ callee, inCallback, module, node, path: [first = ""] }: Call): boolean {
  const { name } = callee.thing;
  if (name?.kind === "library") {
    const isKnown = isBuiltin(name.module) || DRIVERS.test(name.module) || IO_MODULE.test(name.module);
    if (isKnown || libraryKind(name) !== "reaching") return false;
    // A call whose result nothing reads is made for its effect, which may be to throw.
    const isForEffect =
      isDiscarded(node) || ts.isArrowFunction(node.parent) || ts.isReturnStatement(node.parent);
    return isForEffect || (isStatic(name) && /test|assert|expect|chai|spec\b/.test(name.module));
  }
  if (name?.kind !== "unknown" || !isStatic(name)) return false;
  if (module === "fixtures") return !/^(page|context|browser|request)$/.test(first);
  return module !== "global" || (!inCallback && !/^(chrome|browser)$/.test(first));
}

function runReal(
  tracer: Tracer,
  call: Call,
  result: Value,
  origins: number,
  { args, receiver }: Invocation,
): void {
  const { name } = call.callee.thing;
  tracer.noteRun(origins);
  const by = derived([result], origins);
  touch(result.thing, derived([], origins));
  if (!tracer.context.dormant && mayAssert(call)) tracer.noteBlindSpot("unknown-code");
  const mayFail = name?.kind === "unknown" || (name?.kind === "library" && call.name === "fail");
  if (tracer.context.handler && mayFail) passOn(tracer, derived(args));
  for (const argument of args) escape(tracer, argument, by, certaintyOf(call));
  if (receiver && !(receiver.thing.name && isStatic(receiver.thing.name))) {
    // The receiver may be the test's own: a subclass, or a library object that has been given real code.
    if (!(receiver.origins & Origin.production)) touch(receiver.thing, by);
    if (receiver.thing.kind !== "opaque") escape(tracer, receiver, by, "maybe");
  }
}

function runLibrary(
  tracer: Tracer,
  call: Call,
  result: Value,
  kind: LibraryKind | undefined,
  { args, receiver }: Invocation,
): void {
  const { control } = tracer.context;
  const isPure = kind === "pure" || kind === "clock";
  const effect = control ? derived([result, control]) : result;
  if (!isPure) tracer.noteProgress();
  const isNamespace = receiver?.thing.name !== undefined && isStatic(receiver.thing.name);
  if (receiver && !isNamespace && !READS_ONLY.has(call.name)) touchWithOwners(receiver, effect);
  if (receiver && !isNamespace && STORES.has(call.name)) shareThrough(tracer, receiver, args);
  for (const argument of args) {
    if (argument.thing.closure) {
      const outcome = runCallback(tracer, argument, result, { certainty: certaintyOf(call) });
      touch(result.thing, outcome);
    } else if (!isPure && kind !== "disk") {
      escape(tracer, argument, effect, certaintyOf(call));
    } else {
      argument.thing.native?.escaped?.(result);
      if (argument.thing.stub || (isPure && changesArguments(call))) touch(argument.thing, effect);
    }
  }
}

/** A package's function whose result is dropped was called to change something, as in `merge(target, more)`. */
const changesArguments = ({ callee: { thing }, node }: Call) =>
  thing.name !== undefined && thing.name.module !== "global" && isDiscarded(node);

/** Changing a part changes the whole that it was taken from, as in `groups.get(key).push(item)`. */
function touchWithOwners(part: Value, cause: Value): void {
  touch(part.thing, cause);
  const owner = part.thing.holder?.value ?? part.call?.callee.thing.holder?.value;
  const { name } = owner?.thing ?? {};
  if (owner && !(name && isStatic(name)) && part.thing.kind === "opaque") touchWithOwners(owner, cause);
}
