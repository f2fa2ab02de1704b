import { ts } from "ts-morph";
import type { Assertion, TestFile } from "../model/model.js";
import { unwrap } from "../source/syntax.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import { checksTypes } from "./purposes.js";
import type { Report } from "./rule.js";

const PROMISES_MORE =
  /\b(correct(ly)?|proper(ly)?|accurate(ly)?|right|calculat\w+|comput\w+|convert\w*|transform\w*|format\w*|pars(e|es|ing)|sort\w*|filter\w*|merg\w+|appl(y|ies)|updat\w+|normali[sz]\w+|extract\w*|round\w*|sums?|totals?|adds?|returns? the)\b/i;
const CLAIMS_EXISTENCE =
  /\b(defined|exists?|export\w*|expos\w+|present|available|instan\w+|initiali[sz]\w+|construct\w*|truthy|true|renders?|ha(s|ve)|includ\w+|provid\w+|functions?|strings?|numbers?|booleans?|objects?|types?|finds?|non-?(null|empty))\b/i;
const BOOLEAN_NAME =
  /^(is|has|can|was|did|should|are|does)[A-Z]|^(ok|success|valid|includes|some|every|test|has|equals?|exists\w*|matches|found|\w+(With|ed))$/;

function isBoolean(expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (ts.isAwaitExpression(node) || ts.isCallExpression(node)) return isBoolean(node.expression);
  if (ts.isPropertyAccessExpression(node)) return BOOLEAN_NAME.test(node.name.text);
  return !ts.isIdentifier(node) || BOOLEAN_NAME.test(node.text);
}

function isWeak({ check, matcher, actualNode, actual, direct }: Assertion): boolean {
  if (direct && (matcher === "toBeTypeOf" || (actualNode && ts.isTypeOfExpression(actualNode)))) return true;
  if (check !== "existence" || !actualNode || !direct || ts.isElementAccessExpression(actualNode))
    return false;
  // To find the one element that matches is to check what it was matched against.
  if (
    /^(find|match|exec|query|get$|closest)/.test(actual?.call?.name ?? "") ||
    /\.(find|match)\(/.test(actualNode.getText())
  )
    return false;
  const isTruthiness = /^(toBeTruthy|ok|truthy|isOk)$/.test(matcher);
  return !isTruthiness || !(isBoolean(actualNode) || BOOLEAN_NAME.test(actual?.call?.name ?? ""));
}

export function* weakAssertion(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const assertions = liveAssertions(test);
    const [first] = assertions;
    if (!first || !assertions.every(isWeak) || CLAIMS_EXISTENCE.test(test.name) || checksTypes(test))
      continue;
    yield {
      at: first.site,
      tests: [test],
      message:
        "The title promises a particular result, and the test checks only that there is one, or its type.",
      fix: "Compare the result with the value that you expect.",
      confidence: PROMISES_MORE.test(test.name) || /\b\d+\b/.test(test.name) ? "high" : "medium",
    };
  }
}
