import { ts } from "ts-morph";
import type { TestFile } from "../model/model.js";
import type { Report } from "../rules/rule.js";
import { contains } from "../source/syntax.js";
import { isAssignment, nodesIn, readsOf, runningTests } from "./test-parts.js";

/** The file and each suite, with the variables that their tests share. */
export const sharedScopes = ({ source, suites }: TestFile) =>
  [source, ...suites.flatMap(({ body }) => (body?.body && ts.isBlock(body.body) ? [body.body] : []))].map(
    (scope) => ({
      scope,
      variables: scope.statements
        .flatMap((statement) =>
          ts.isVariableStatement(statement) ? statement.declarationList.declarations : [],
        )
        .filter(({ name }) => ts.isIdentifier(name)),
    }),
  );

export const declares = (name: string, node: ts.Node): boolean =>
  nodesIn(node, ts.isIdentifier).some(
    (id) =>
      id.text === name &&
      (ts.isVariableDeclaration(id.parent) || ts.isParameter(id.parent) || ts.isBindingElement(id.parent)) &&
      id.parent.name === id,
  );

/** Variables that only one test sets, and that another test reads. */
export function* sharedState(file: TestFile): Generator<Report> {
  const tests = runningTests(file);
  for (const { scope, variables } of sharedScopes(file)) {
    const unset = variables.filter(({ initializer }) => !initializer);
    const assignments = unset.length > 0 ? nodesIn(scope, isAssignment) : [];
    for (const name of unset.map((declaration) => declaration.name.getText())) {
      const writes = assignments.filter(
        ({ left }) =>
          !ts.isPropertyAccessExpression(left) &&
          left
            .getText()
            .split(/[^\w$]+/)
            .includes(name),
      );
      const writers = tests.filter((test) => writes.some((write) => contains(test.node, write)));
      const [writer] = writers;
      if (!writer || !writes.every((write) => writers.some((test) => contains(test.node, write)))) continue;
      const readers = tests.filter(
        (test) =>
          contains(scope, test.node) &&
          !writers.includes(test) &&
          readsOf(name, test.node).length > 0 &&
          !declares(name, test.node),
      );
      const [read] = readers.flatMap((test) => readsOf(name, test.node));
      if (!read) continue;
      yield {
        at: read,
        message: `\`${name}\` is set only by the test "${writer.name}", so this one cannot run alone or in another order.`,
        fix: `Make \`${name}\` in a hook or in each test that needs it, or join the steps into one test.`,
        tests: readers,
        details: { cause: "shared-state" },
      };
    }
  }
}
