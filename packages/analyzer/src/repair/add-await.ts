import type { TextEdit } from "@truegreen/core/rewrite";
import { ts } from "ts-morph";
import type { TestFile } from "../model/model.js";
import { contains, declaredName, isAsync, walk } from "../source/syntax.js";
import { allOrNone, insert, replace, testsOf, touches, type Mender } from "./mender.js";

export const addAwait: Mender = (file) => (finding) => {
  const floating = testsOf(file, finding)
    .flatMap(({ assertions }) => assertions)
    .filter(({ site, waits }) =>
      [site, ...waits.map((wait) => wait.site)].some((node) => touches(node, finding)),
    )
    .flatMap(({ waits }) => waits.filter(({ awaited }) => !awaited));
  // A timer gives no promise to wait for. Where the runner waits already, no evidence could show a gain.
  if (floating.some(({ kind, caughtUp }) => kind === "timer" || caughtUp)) return undefined;
  const edits = allOrNone(floating.map(({ site }) => waitFor(file, site, new Set())));
  return edits && { description: "Made each test wait for its assertions.", edits };
};

/** The edits by which the test comes to wait for a promise, through any callbacks and helpers on the way. */
function waitFor(file: TestFile, promise: ts.Node, seen: Set<ts.Node>): TextEdit[] | undefined {
  const chain = wholeChain(promise);
  const { parent } = chain;
  const owner = ts.findAncestor(
    chain.parent,
    (node) => ts.isArrowFunction(node) || ts.isFunctionExpression(node) || ts.isFunctionDeclaration(node),
  );
  if (!owner) return undefined;
  if (ts.isCallExpression(parent) && parent.expression.getText() === "Promise.all")
    return waitFor(file, parent, seen);
  const onward = allOrNone([gather(chain), waitForCalls(file, owner, seen)]);
  if (ts.isAwaitExpression(parent) || ts.isReturnStatement(parent) || parent === owner) return onward;

  const dropped = ts.isVoidExpression(parent) ? parent : chain;
  if (!ts.isExpressionStatement(dropped.parent)) return undefined;
  const awaiting = { start: dropped.getStart(), end: chain.getStart(), text: "await " };
  return allOrNone([makeAsync(owner), [awaiting], onward]);
}

/** `a().then(b).catch(c)`, from any link of it. */
function wholeChain(node: ts.Node): ts.Node {
  const { parent } = node;
  const goesOn =
    (ts.isPropertyAccessExpression(parent) || ts.isCallExpression(parent)) && parent.expression === node;
  return goesOn || ts.isParenthesizedExpression(parent) ? wholeChain(parent) : node;
}

const methodOf = (node: ts.Node) =>
  ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)
    ? node.expression.name
    : undefined;

/** A `forEach` drops the promises of its callback, and a `map` only lists them. */
function gather(call: ts.Node): TextEdit[] {
  const method = methodOf(call);
  if (method?.text !== "forEach" && method?.text !== "map") return [];
  return [insert(call.getStart(), "Promise.all("), replace(method, "map"), insert(call.end, ")")];
}

type Owner = ts.ArrowFunction | ts.FunctionExpression | ts.FunctionDeclaration;

function makeAsync(owner: Owner): TextEdit[] | undefined {
  if (isAsync(owner)) return [];
  if (owner.asteriskToken) return undefined;
  const keyword = insert(owner.modifiers?.end ?? owner.getStart(), owner.modifiers ? " async" : "async ");
  const { type } = owner;
  return type && !type.getText().startsWith("Promise<")
    ? [keyword, replace(type, `Promise<${type.getText()}>`)]
    : [keyword];
}

/** The edits by which whatever calls a function waits for it. */
function waitForCalls(file: TestFile, owner: Owner, seen: Set<ts.Node>): TextEdit[] | undefined {
  if (seen.has(owner)) return [];
  seen.add(owner);
  if ([...file.tests, ...file.hooks].some(({ body }) => body === owner)) {
    // Jest refuses a test that both takes `done` and returns a promise.
    return /^(done|cb|callback)$/.test(owner.parameters.at(-1)?.name.getText() ?? "") ? undefined : [];
  }
  const call = wholeChain(owner);
  if (call !== owner && ts.isCallExpression(call)) return waitFor(file, call, seen);
  if (ts.isCallExpression(owner.parent)) {
    const passesOn = /^(then|catch|finally|forEach|map)$/.test(methodOf(owner.parent)?.text ?? "");
    // `await act(async () => …)` and its kin wait for their callback.
    if (ts.isAwaitExpression(owner.parent.parent) && isAsync(owner)) return waitFor(file, owner.parent, seen);
    return passesOn ? waitFor(file, owner.parent, seen) : undefined;
  }

  const name = declaredName(owner);
  const calls: ts.Node[] = [];
  walk(file.source, (node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === name && !contains(owner, node))
      calls.push(node);
  });
  return calls.length > 0 ? allOrNone(calls.map((node) => waitFor(file, node, seen))) : undefined;
}
