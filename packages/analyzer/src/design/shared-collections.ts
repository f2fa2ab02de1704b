import { ts } from "ts-morph";
import type { Assertion, Test, TestFile } from "../model/model.js";
import type { Report } from "../rules/rule.js";
import { contains, unwrap } from "../source/syntax.js";
import { declares, sharedScopes } from "./shared-state.js";
import { isAssignment, nodesIn, ownAssertions, readsOf, runningTests } from "./test-parts.js";

const COLLECTION = /^(\[|new (Array|Map|Set)\b)/;
const EMPTY = /^(\[\]|0|new \w+(<.*>)?\(\))$/s;
const ADDS = /^(push|unshift|add|set)$/;
const REMOVES = /^(splice|pop|shift|clear|delete)$/;
/** These ask after one entry, and so give the same answer whatever other tests have added. */
const LOOKS_UP =
  /^(at|slice|has|get|includes|indexOf|find|findLast|some|every|filter|toContain\w*|toBeGreater\w+)$/;

/** Arrays, maps and sets that one test adds to and another checks, with nothing to empty them in between. */
export function* sharedCollections(file: TestFile): Generator<Report> {
  for (const { scope, variables } of sharedScopes(file)) {
    for (const { name: binding, initializer } of variables) {
      const initial = initializer ? unwrap(initializer).getText() : "";
      const name = binding.getText();
      if (!COLLECTION.test(initial) || isTended(file, name, scope)) continue;
      const uses = runningTests(file)
        .filter(({ node }) => contains(scope, node))
        .map((test) => ({ test, reads: readsOf(name, test.node) }))
        .filter(({ test, reads }) => reads.length > 0 && !declares(name, test.node))
        .map((use) => ({ ...use, checks: checksOf(use) }));
      // Where it is only handed to other code, a check that it is no longer empty shows that the code has filled it.
      const filler = uses.find(
        ({ reads, checks }) =>
          reads.some((read) => ADDS.test(memberOf(read))) ||
          (EMPTY.test(initial) && reads.length > checks.length && checks.some(expectsEntries)),
      );
      const readers = uses.filter((use) => use !== filler && use.checks.length > 0);
      const [check] = readers.flatMap(({ checks }) => checks);
      if (!filler || !check) continue;
      yield {
        at: check.site,
        message: `The test "${filler.test.name}" adds to \`${name}\`, and nothing empties it, so this check depends on which tests ran before.`,
        fix: `Make a new \`${name}\` in each test, or in \`beforeEach\`.`,
        tests: readers.map(({ test }) => test),
        details: { cause: "shared-state" },
      };
    }
  }
}

const memberOf = ({ parent }: ts.Identifier) =>
  ts.isPropertyAccessExpression(parent) ? parent.name.text : "";

/** Whether a hook sees to the collection, or any code replaces it or takes from it. */
function isTended({ hooks }: TestFile, name: string, scope: ts.Node): boolean {
  const isReset = ({ left }: ts.BinaryExpression) => [name, `${name}.length`].includes(left.getText());
  return (
    readsOf(name, scope).some(
      (read) => REMOVES.test(memberOf(read)) || hooks.some(({ node }) => contains(node, read)),
    ) || nodesIn(scope, isAssignment).some(isReset)
  );
}

/** The assertions that depend on all that the collection holds. */
function checksOf({ test, reads }: { test: Test; reads: readonly ts.Identifier[] }): Assertion[] {
  const assertions = ownAssertions(test);
  const isChecked = (read: ts.Identifier) => assertions.some(({ node }) => contains(node, read));
  // A test that notes the size first checks a difference.
  if (reads.some((read) => /^(length|size)$/.test(memberOf(read)) && !isChecked(read))) return [];
  const isWhole = (read: ts.Identifier) => {
    const { parent } = read;
    const isLookUp = ts.isElementAccessExpression(parent) && !ts.isNumericLiteral(parent.argumentExpression);
    return !isLookUp && !LOOKS_UP.test(memberOf(read));
  };
  return assertions.filter(({ actualNode, matcher }) => {
    const checked = reads.filter((read) => actualNode && contains(actualNode, read));
    return checked.length > 0 && checked.every(isWhole) && !LOOKS_UP.test(matcher);
  });
}

const expectsEntries = ({ actualNode, expectedNodes: [expected], negated }: Assertion) =>
  /^[\w$]+(\.length|\.size)?$/.test(actualNode?.getText() ?? "") &&
  !negated &&
  /^([1-9]|\[\s*[^\s\]])/.test(expected?.getText() ?? "");
