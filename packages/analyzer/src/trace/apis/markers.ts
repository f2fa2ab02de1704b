import { ts } from "ts-morph";
import type { Marker, Test } from "../../model/model.js";
import { isLiteral, literal, truthOf, type Invocation, type Value } from "../../model/value.js";
import type { Tracer } from "../language/tracer.js";
import type { DeclarerState } from "./declarations.js";

/** The mark that a declaration bears: by a modifier, by an option, or by having no body. */
export function markOf(
  state: DeclarerState,
  { args, argNodes }: Invocation,
  hasBody: boolean,
): Pick<Marker, "mode" | "spelling" | "conditional"> | undefined {
  if (state.mode)
    return { mode: state.mode, spelling: state.spelling, conditional: state.conditional ?? false };
  const options = args.find(({ thing }) => thing.kind === "object");
  for (const mode of ["skip", "todo", "only"] as const) {
    const option = options?.thing.members?.get(mode);
    if (!option || truthOf(option) === false) continue;
    const isWritten = argNodes.some((node) => ts.isObjectLiteralExpression(node));
    return {
      mode,
      spelling: `{ ${mode} }`,
      conditional: !isLiteral(option) || option.from.length > 0 || !isWritten,
    };
  }
  return hasBody || state.kind === "suite"
    ? undefined
    : { mode: "todo", spelling: `${state.spelling} without a body`, conditional: false };
}

export function addMarker(tracer: Tracer, node: ts.Node, mark: Omit<Marker, "node" | "tests">): Marker {
  const marker = tracer.markers.get(node) ?? { ...mark, node, tests: [] };
  tracer.markers.set(node, marker);
  return marker;
}

export function modeOf(markers: readonly Marker[]): Test["mode"] {
  const modes = markers.filter(({ conditional }) => !conditional).map(({ mode }) => mode);
  return (["todo", "skip", "only"] as const).find((mode) => modes.includes(mode)) ?? "run";
}

/** `t.skip()`, `ctx.skip()` and their kin, called while a test runs. */
export function skipFromWithin(
  tracer: Tracer,
  node: ts.Node,
  spelling: string,
  hasCondition = false,
  mode: Marker["mode"] = "skip",
): Value {
  const { test } = tracer.run;
  const conditional =
    hasCondition ||
    !tracer.isCertain ||
    tracer.context.control !== undefined ||
    tracer.context.phase !== "test";
  const marker = addMarker(tracer, tracer.event(node).site, { mode, spelling, conditional, name: test.name });
  if (tracer.tests.has(test.node) && !marker.tests.includes(test)) marker.tests.push(test);
  if (!conditional) test.mode = mode;
  // A test that says that it was skipped has not passed in silence.
  if (tracer.flow === "unchecked" && (!hasCondition || tracer.context.guarded)) tracer.flow = "checked";
  return literal(undefined);
}
