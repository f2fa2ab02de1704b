import { ts } from "ts-morph";
import { packageOf } from "../../libraries/reach.js";
import type { Call, Check } from "../../model/model.js";
import { isStatic, type Value } from "../../model/value.js";
import { findNode, isDiscarded } from "../../source/syntax.js";
import { words } from "../../source/words.js";
import { recordAssertion } from "../language/assertions.js";
import { dropRejections } from "../language/failures.js";
import { ENDED, promiseOf } from "../language/promises.js";
import type { Tracer } from "../language/tracer.js";

const QUERY =
  /^(get|find)(All)?By(Role|Text|LabelText|PlaceholderText|AltText|Title|DisplayValue|TestId|HintText|Type|Props)$/;
const WAIT = /^(waitFor(?!Timeout|LoadState)\w*|waitUntil)$/;
const ASSERTS = /^(expect|assert)([A-Z_]\w*)?$|^should$/;
const MAY_ASSERT = /^(verify|check|ensure|must|should)[A-Z]|^(verify|invariant)$/;

/** Most calls are none of these, and one look is enough to tell. */
const MAY_CHECK = /By|^(wait|once|done|expect|assert|should|verify|check|ensure|must|invariant)/;

const isDriver = ({ module = "" }: Call) => /^fixtures$|playwright|puppeteer/.test(module);

/** A request that is kept in a variable may be sent by a later statement. */
function isOfVariable(node: ts.Node): boolean {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false;
  const { expression: owner, name } = node.expression;
  return ts.isIdentifier(owner) ? name.text.startsWith("expect") : isOfVariable(owner);
}

const ASSERT_METHODS = words(`
  ok equal notEqual strictEqual notStrictEqual deepEqual deepStrictEqual notDeepEqual notDeepStrictEqual match doesNotMatch
  ifError throws doesNotThrow rejects doesNotReject`);

/** Many small libraries wrap `node:assert`, to count its calls or to tie it to a test. */
const isAssertMethod = ({ name, target, node, callee }: Call) =>
  ASSERT_METHODS.has(name) &&
  (target !== "production" || callee.thing.name?.kind === "library") &&
  callee.thing.holder !== undefined &&
  isDiscarded(node);

function checkOf(call: Call): Check | undefined {
  if (isAssertMethod(call)) return "value";
  // `console.assert` only prints.
  if (!MAY_CHECK.test(call.name) || call.path[0] === "console") return undefined;
  const { name } = call.callee.thing;
  // A browser driver's locators find nothing until they are used.
  if (QUERY.test(call.name)) return isDriver(call) ? undefined : "query";
  if (WAIT.test(call.name)) return "query";
  if (/^assert(Never|Unreachable)$/.test(call.name)) return "failure";
  if (call.module === "events" && call.name === "once" && name && isStatic(name)) return "query";
  if (call.module === "nock" && call.name === "done") return "value";
  if (ASSERTS.test(call.name) && (call.target !== "production" || !call.direct || isStatementChain(call)))
    return "value";
  return MAY_ASSERT.test(call.name) && isDiscarded(call.node) ? "value" : undefined;
}

/** Production code has functions called `assert…` too. They check something only when nothing else uses their result. */
const isStatementChain = (call: Call) => isDiscarded(call.node) || call.path.includes("()");

const CANNOT_THROW = /^(query(All)?By\w+|querySelector(All)?|includes|has|test|startsWith|endsWith)$/;

/** Whether a callback answers with a value and has no way to throw. Where only a throw counts, it checks nothing. */
export function onlyReturns(callback: Value | undefined): boolean {
  const body = callback?.thing.closure?.node.body;
  if (!body) return false;
  const mayThrow = (node: ts.Node) =>
    ts.isThrowStatement(node) ||
    ts.isAwaitExpression(node) ||
    (ts.isPropertyAccessExpression(node) && node.name.text === "should") ||
    (ts.isCallOrNewExpression(node) && !CANNOT_THROW.test(node.expression.getText().replace(/[^]*\./, "")));
  const answers =
    !ts.isBlock(body) ||
    findNode(body, (node) => ts.isReturnStatement(node) && node.expression !== undefined);
  return Boolean(answers) && !findNode(body, mayThrow);
}

/** supertest hands the failures of a request to the first parameter of its last callback. */
function ignoresError({ args: [callback] }: Call): boolean {
  const node = callback?.thing.closure?.node;
  const name = node?.parameters[0]?.name.getText();
  return (
    node?.body !== undefined &&
    !findNode(node.body, (each) => ts.isIdentifier(each) && [name, "arguments"].includes(each.text))
  );
}

/** Records the assertion that a call into unfollowed code makes, and gives the call's result. */
export function libraryAssertion(tracer: Tracer, call: Call, result: Value, before: number): Value {
  const check = checkOf(call);
  const earlier = call.callee.thing.holder?.value.thing.waits;
  if (!check && !earlier) return result;
  // A request chain hands its duty to be awaited down to its last link; `end` and a callback take it over.
  const isTooLate = call.args.includes(ENDED);
  const isEnded =
    !isTooLate && (call.name === "end" || call.args.some(({ thing }) => thing.native?.escaped !== undefined));
  const library = packageOf(call.module ?? "");
  const request = call.callee.thing.holder?.value;
  if (library === "supertest" && call.name === "end" && request && ignoresError(call))
    dropRejections(tracer, call.node, [request]);
  for (const wait of isEnded ? (earlier ?? []) : []) wait.awaited = true;
  const { flow } = tracer;
  const wantsThrow =
    library === "supertest" || (call.name === "waitFor" && library.startsWith("@testing-library/"));
  const matcher = wantsThrow && onlyReturns(call.args[0]) ? "" : call.name;
  if (check) recordAssertion(tracer, call.node, { matcher, check, actual: result });
  // Waiting for a page to be ready does not make up for assertions that can be bypassed.
  if (check === "query" && (isDriver(call) || (!call.direct && WAIT.test(call.name)))) tracer.flow = flow;
  const isRequest =
    (library === "supertest" || library === "pactum") &&
    !isEnded &&
    (call.args.length < 2 || isTooLate) &&
    !isOfVariable(call.node);
  const isAsyncQuery =
    /^(find|waitFor$|waitForElementToBeRemoved$)/.test(call.name) && library.startsWith("@testing-library/");
  const isAsyncProperty = call.args[0]?.call?.name === "asyncProperty";
  const isAsync = check !== undefined && (isRequest || isAsyncQuery || isAsyncProperty);
  if (!isAsync && (!earlier || isEnded)) return result;
  const from = isAsync ? before : tracer.run.test.assertions.length;
  const promise = promiseOf(tracer, result, "matcher", call.node, from, earlier);
  promise.thing.name = result.thing.name;
  return promise;
}
