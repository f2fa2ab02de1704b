import { ts } from "ts-morph";
import type { LexicalScope } from "../../model/scope.js";
import { array, derived, literal, object, Origin, type Value } from "../../model/value.js";
import { callValue } from "./calls.js";
import { escape, expose } from "./escape.js";
import { evaluate } from "./expressions.js";
import { spreadInto } from "./literals.js";
import type { Tracer } from "./tracer.js";

const RENDERER = /^(p?react|solid-js|vue|ink|enzyme|@testing-library\/)[\w/-]*$/;

type JsxNode = ts.JsxElement | ts.JsxSelfClosingElement | ts.JsxFragment;

/** An element counts as a call of its component, since a test makes one in order to render it. */
export function evaluateJsx(tracer: Tracer, scope: LexicalScope, node: JsxNode): Value {
  const opening = ts.isJsxElement(node) ? node.openingElement : ts.isJsxFragment(node) ? undefined : node;
  const props = object([], node);
  for (const attribute of opening?.attributes.properties ?? []) {
    if (ts.isJsxSpreadAttribute(attribute)) spreadInto(props, evaluate(tracer, scope, attribute.expression));
    else props.thing.members?.set(attribute.name.getText(), contentOf(tracer, scope, attribute.initializer));
  }
  const children = ts.isJsxSelfClosingElement(node)
    ? []
    : node.children.filter((child) => !ts.isJsxText(child));
  const values = children.map((child) => contentOf(tracer, scope, child));
  if (values[0]) props.thing.members?.set("children", values.length === 1 ? values[0] : array(values));

  // The project may be the one that implements JSX.
  const runtime = [...tracer.modules.imports.keys()].some((name) => RENDERER.test(name)) ? 0 : Origin.unknown;
  const tag = opening?.tagName;
  if (!tag || ts.isJsxNamespacedName(tag) || (ts.isIdentifier(tag) && /^[a-z]/.test(tag.text))) {
    escape(tracer, props, tracer.world, "maybe");
    return derived([props], runtime);
  }
  const component = evaluate(tracer, scope, tag);
  const isClass = component.thing.node !== undefined && ts.isClassLike(component.thing.node);
  if (isClass) expose(tracer, component);
  const invocation = { node, args: [props], argNodes: [], receiver: undefined, isNew: isClass };
  // A component renders again and again, and what it throws goes to the renderer.
  const { flow } = tracer;
  const rendering = {
    region: {},
    repeats: true,
    caller: component.thing.closure ? "code" : tracer.context.caller,
  } as const;
  const element = tracer.under(rendering, () => callValue(tracer, component, invocation));
  if (tracer.flow === "failed") tracer.flow = flow;
  return derived([element, props], runtime);
}

function contentOf(
  tracer: Tracer,
  scope: LexicalScope,
  node: ts.JsxAttributeValue | ts.JsxChild | undefined,
): Value {
  if (!node || ts.isJsxText(node)) return literal(true);
  const expression = ts.isJsxExpression(node) ? node.expression : node;
  return expression ? evaluate(tracer, scope, expression) : literal(undefined);
}
