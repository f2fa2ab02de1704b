import { ts } from "ts-morph";
import type { Assertion, Test, TestFile } from "../model/model.js";
import type { Thing, Value } from "../model/value.js";
import { contains, excerpt, isDiscarded } from "../source/syntax.js";
import { wordsIn } from "../source/words.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import type { Report } from "./rule.js";
import { claimsNoFailure, promisesOutcome, shareWord } from "./titles.js";

/** Titles under which a call is what the test is about. */
const CLAIMS_CALL =
  /\b(call(s|ed|ing|back)?|invok\w+|emit\w*|fir(e|es|ed|ing)|trigger\w*|notif\w+|sends?|sent|logs?|logg\w+|warn\w*|prints?|draws?|paints?|report\w*|dispatch\w*|publish\w*|forward\w*|delegat\w+|(un)?regist\w+|(un)?subscri\w+|listen\w*|retr(y|ies)|(re)?connect\w*|once|twice|times|cach\w+|debounc\w+|throttl\w+|uses?|using|falls? ?back|execut\w+|runs?|starts?|stops?|clos\w+|opens?|exits?|aborts?|cancel\w*|re-?render\w*|(re)?fetch\w*|poll\w*|schedul\w+|prompts?|asks?|attempts?|tr(y|ies)|stores?|saves?|persists?|writes?|records?|early|reus\w+|again|ignores?|skips?)\b/i;
const CLAIMS_RESULT =
  /\b(returns?|calculates?|computes?|converts?|transforms?|formats?|parses?|resolves? (to|with)|gives?|produces?|sorts?|sums?|totals?)\b/i;

/** A title whose own verb promises a returned value, whatever else it speaks of. */
const RETURNS = /^(should )?returns? (?!early|immediately|without|a (\w+ )?function)/i;
const CLAIMS_ARGUMENTS = /\bwith (the )?(correct|right|proper|expected) /i;

/** Doubles whose being called is the outcome. */
const OUTLET =
  /^(on|handle|next|done|cb|callback|listener|handler|subscriber|observer|middleware|console|log|logger|warn|error|info|debug|emit|send|publish|dispatch|notify|toast|navigate|push|redirect|exit|close|destroy|dispose|disconnect|end|kill|abort|ack|nack|remove|clear|unsubscribe|release|stop|prevent|track|capture|write|res|reply|focus|scroll|alert|show)$/;

/** Whether the test hands the double itself to the code, as one does with a callback. */
function isCallback(test: Test, double: Thing): boolean {
  const holds = ({ thing }: Value) => thing === double;
  const isProp = ({ thing: { node, members, items } }: Value, depth = 0): boolean =>
    node !== undefined &&
    depth < 8 &&
    !ts.isVariableDeclaration(node.parent) &&
    contains(test.node, node) &&
    [...(members?.values() ?? items ?? [])].some((part) => holds(part) || isProp(part, depth + 1));
  return test.calls.some(
    ({ args, inCallback, callee }) =>
      args.some((arg) => holds(arg) || isProp(arg)) || (inCallback && holds(callee)),
  );
}

function isOutlet(test: Test, { actual, actualNode }: Assertion): boolean {
  const double = actual?.thing.recordOf?.thing;
  const label = `${actualNode?.getText() ?? ""} ${double?.stub?.double?.target ?? ""}`;
  return !double || isCallback(test, double) || wordsIn(label).some((word) => OUTLET.test(word));
}

function isBehaviour(test: Test, assertion: Assertion): boolean {
  const double = assertion.actual?.thing.recordOf?.thing;
  if (!double || isOutlet(test, assertion)) return true;
  const method = double.holder?.key ?? assertion.actualNode?.getText().split(".").at(-1) ?? "";
  return !isSubject(test, double) && shareWord(method, test.name) && !CLAIMS_RESULT.test(test.name);
}

const isSubject = (test: Test, double: Thing) =>
  test.calls.some(({ callee, direct }) => direct && callee.thing === double);

export function* callOnly(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const assertions = liveAssertions(test);
    const [first] = assertions;
    if (
      !first ||
      // The arguments of a call are as good as a result: `res.status(400)` is how a handler returns one.
      !assertions.every(({ check, negated }) => check === "called" && !negated)
    )
      continue;
    const isBare = assertions.every(
      ({ matcher, expected }) => expected.length === 0 && !/(Once|Twice|Thrice)$/.test(matcher),
    );
    const dropsResult = test.calls.some(
      ({ phase, direct, target, node }) =>
        phase === "test" && direct && target !== "library" && isDiscarded(node),
    );
    const claimsResult = CLAIMS_RESULT.test(test.name) && dropsResult;
    const isAboutCall =
      CLAIMS_CALL.test(test.name) || assertions.some((assertion) => isBehaviour(test, assertion));
    const fallsShort = isAboutCall
      ? isBare &&
        (CLAIMS_ARGUMENTS.test(test.name) ||
          (dropsResult && RETURNS.test(test.name) && !assertions.some((each) => isOutlet(test, each))))
      : claimsResult || (isBare && promisesOutcome(test));
    if (!fallsShort || claimsNoFailure(test)) continue;
    yield {
      at: first.site,
      tests: [test],
      message: `The title promises an outcome, and the test checks only that \`${first.actualNode ? excerpt(first.actualNode, 60) : "a double"}\` was called.`,
      fix: "Assert on the value returned or the state changed. If the call is the outcome, check its arguments.",
      voidsTests: false,
    };
  }
}
