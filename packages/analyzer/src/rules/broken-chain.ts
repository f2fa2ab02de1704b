import { ts } from "ts-morph";
import { codeCalled } from "../model/code-called.js";
import { claimedLayer } from "../model/layers.js";
import type { Assertion, Call, Test, TestFile } from "../model/model.js";
import { MAYBE_REAL, Origin, textOf, type Value } from "../model/value.js";
import { contains, declaredName, excerpt, spanOf, unwrap, walk } from "../source/syntax.js";
import { leafTests } from "./dead-assertions.js";
import type { Report } from "./rule.js";
import { shareWord, stemsIn } from "./titles.js";

const CLAIMS_CHAIN =
  /\b(integrat\w+|e2e|end[- ]to[- ]end|workflow|pipeline|round[- ]?trip|(full|complete|whole) (\w+ )?flow)\b/i;
/** Data that is meant to differ from what the earlier step gave, or that only steers a step. */
const OTHER_DATA =
  /invalid|bad|wrong|missing|unknown|non-?exist|other|second|another|new|updat|chang|modif|tamper|corrupt|expir|malform|option|config|setting|param|filter|query|request|input|context|\d$/i;
const MAKES = /^(create|make|build|generate|parse|issue)[A-Z]/;
const PARSES = /^(parse|decode|tokeni[sz]e|deseriali[sz]e)([A-Z]|$)/;
const READS = /^(get|find|list|has|is|count|exists|query|search|on|init|clear|reset|set|stop|close)/;

const onlyReads = (name: string) => READS.test(name) || name in String.prototype || name in Array.prototype;

function claimsChain(file: TestFile, test: Test): boolean {
  const layer = claimedLayer(file, test.suites.at(-1))?.layer;
  if (layer) return layer === "integration" || layer === "e2e";
  return [test, ...test.suites].some(({ name }) => CLAIMS_CHAIN.test(name));
}

/** The real steps of a test. Where it runs no production code, its own functions stand for them. */
function stepsOf(test: Test): Call[] {
  const target = test.runsProduction ? "production" : "local";
  const isStep = (call: Call) =>
    call.phase === "test" && call.direct && !call.inCallback && ts.isCallExpression(call.node);
  return test.calls.filter(
    (call) => call.target === target && isStep(call) && contains(test.node, call.node),
  );
}

function variableOf({ parent }: ts.Node): string | undefined {
  if (ts.isAwaitExpression(parent)) return variableOf(parent);
  if (ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken)
    return parent.left.getText();
  return ts.isVariableDeclaration(parent) ? declaredName(parent) : undefined;
}

/** The properties that the test reads from a variable. */
function membersRead(test: Test, variable: string): Set<string> {
  const names = new Set<string>();
  walk(test.node, (node) => {
    if (
      ts.isPropertyAccessExpression(node) &&
      ts.isIdentifier(node.expression) &&
      node.expression.text === variable
    )
      names.add(node.name.text);
  });
  return names;
}

/** The calls whose results the test passes to a step. */
function feedersOf({ callee, args }: Call): Set<Call | undefined> {
  const values = new Set<Value>([callee, ...args]);
  for (const { from, within, thing } of values) {
    const parts = [
      within,
      thing.prototype,
      ...from,
      ...(thing.members?.values() ?? []),
      ...(thing.items ?? []),
    ];
    for (const part of parts) if (part && values.size < MAX_FEEDERS) values.add(part);
  }
  return new Set([...values].map(({ call }) => call));
}

const MAX_FEEDERS = 1000;

/** Data that the test wrote, and gives to a step. */
interface Input {
  readonly data: Value;
  readonly step: Call;
  /** Its position among the step's arguments. */
  readonly at: number;
}

/** A parser's result is of use only to the next step, so less is needed to show that the step should have had it. */
function replacesParsed(file: TestFile, test: Test, parser: Call, { data, step, at }: Input): boolean {
  const variable = variableOf(parser.node);
  const isData = data.thing.kind === "object" || data.thing.kind === "array";
  if (
    !PARSES.test(parser.name) ||
    !variable ||
    !isData ||
    parser.args.some(({ thing }) => thing === data.thing)
  )
    return false;
  const keysOf = ({ thing }: Value) => [...((thing.items?.[0]?.thing ?? thing).members?.keys() ?? [])];
  // A test that compares the whole result has shown what the parser gives.
  const isPinned = test.assertions.some(
    ({ actual, matcher }) =>
      actual?.thing === parser.result?.thing && /eql|equal|snapshot|matchObject/i.test(matcher),
  );
  if (isPinned) return false;
  const parameter = codeCalled(file, step)?.parameters[at];
  const code = codeCalled(file, parser);
  const type = parameter?.type?.getText();
  if (parameter?.name.getText() === variable) return true;
  if (
    type &&
    /^[A-Z]\w*(\[\])?$/.test(type) &&
    [type, `Promise<${type}>`].includes(code?.type?.getText() ?? "")
  )
    return true;
  const fields = membersRead(test, variable);
  for (const text of parser.args.map(textOf)) for (const word of text?.match(/\w+/g) ?? []) fields.add(word);
  if (code) walk(code, (node) => ts.isObjectLiteralElement(node) && fields.add(declaredName(node) ?? ""));
  return keysOf(data).length > 0 && keysOf(data).every((key) => fields.has(key));
}

/** Whether data that the test wrote takes the place of what `earlier` gave. */
function standsFor(test: Test, earlier: Call, data: Value, label: string): boolean {
  const variable = variableOf(earlier.node);
  const isIdLiteral = /^(([a-z]+-)+|(test|mock|fake|some|dummy)_([a-z]+_)*)id$/i.test(textOf(data) ?? "");
  if (isIdLiteral) return shareWord(label.replace(/id.$/i, ""), earlier.name);
  if (data.thing.kind !== "object" && data.thing.kind !== "array") return false;
  if (earlier.args.some(({ thing }) => thing === data.thing)) return false;
  // The test may have shown the two to be equal.
  const sides = (assertion: Assertion) =>
    [assertion.actual, ...assertion.expected].map((side) => side?.thing);
  if (
    test.assertions.some(
      (each) => sides(each).includes(data.thing) && sides(each).includes(earlier.result?.thing),
    )
  )
    return false;
  const read = variable ? membersRead(test, variable) : new Set();
  const hasItsShape = [...(data.thing.members?.keys() ?? [])].filter((key) => read.has(key)).length >= 2;
  const nouns = stemsIn(label);
  const isNamedAlike = variable
    ? nouns.length > 0 && nouns.every((noun) => stemsIn(`${variable} ${earlier.name}`).includes(noun))
    : (/^(mock|fake|stub)/.test(label) ||
        (MAKES.test(earlier.name) && nouns.length === 1 && !/Data$/.test(label))) &&
      shareWord(label, earlier.name);
  return hasItsShape || isNamedAlike;
}

function* brokenLinks(file: TestFile, test: Test): Iterable<Report> {
  const steps = stepsOf(test);
  const feeders = steps.map(feedersOf);
  for (const [position, step] of steps.entries()) {
    const isUsed = (earlier: Call) => feeders.slice(position).some((calls) => calls.has(earlier));
    // A test that is traced more than once lists its steps again.
    const candidates = steps
      .slice(0, position)
      .filter(({ name, node }) => name !== step.name && !onlyReads(name) && node.pos < step.node.end);
    for (const [at, written] of (step.node as ts.CallExpression).arguments.entries()) {
      const data = step.args[at];
      const node = unwrap(written);
      const label = ts.isIdentifier(node) || ts.isStringLiteral(node) ? node.getText() : "";
      if (
        !data ||
        !(data.thing.node ?? textOf(data)) ||
        data.origins & (MAYBE_REAL | Origin.local) ||
        OTHER_DATA.test(label)
      )
        continue;
      const source = candidates.findLast(
        (earlier) =>
          (standsFor(test, earlier, data, label) && !isUsed(earlier)) ||
          (!feeders.some((calls) => calls.has(earlier)) &&
            replacesParsed(file, test, earlier, { data, step, at })),
      );
      if (!source) continue;
      const variable = label || excerpt(node, 40);
      yield {
        at: step.node,
        tests: [test],
        message: `\`${step.name}\` gets the hand-built \`${variable}\`, not what \`${source.name}\` gave on line ${spanOf(source.node).line}.`,
        fix: `Pass the result of \`${source.name}\` on to \`${step.name}\`.`,
        voidsTests: true,
        standsAlone: true,
        details: { variable, source: source.name },
      };
    }
  }
}

export function* brokenChain(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) if (claimsChain(file, test)) yield* brokenLinks(file, test);
}
