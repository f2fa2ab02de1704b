import { isBuiltin } from "node:module";
import { libraryKind } from "../../libraries/reach.js";
import type { Assertion, BlindSpot } from "../../model/model.js";
import { MAYBE_REAL, someSource, type Value } from "../../model/value.js";
import type { Run } from "../language/tracer.js";

/** A package can keep state where no argument shows it: a registry, a default instance, a plug-in. */
function isFromPackage({ call }: Value): boolean {
  const name = call?.callee.thing.name;
  if (name?.kind !== "library" || name.module === "global" || isBuiltin(name.module)) return false;
  // What real code does to the DOM and the disk is followed.
  return ["pure", "inert"].includes(libraryKind(name));
}

/** The blind spots that show only once a test has been followed to its end, with the origins of its assertions settled. */
export function blindSpotAtEnd({ ran, idle }: Run, assertions: readonly Assertion[]): BlindSpot | undefined {
  const seemUnreal = assertions.filter(({ origins }) => !(origins & MAYBE_REAL));
  if (seemUnreal.some(({ hasUnknownMatcher }) => hasUnknownMatcher)) return "unknown-matcher";
  if (!ran || seemUnreal.length < assertions.length) return undefined;
  if (idle.size > 0) return "unfollowed-function";
  return seemUnreal.some(({ basis }) => someSource(basis, isFromPackage)) ? "library-state" : undefined;
}
