import { untestedChanges } from "@truegreen/core/diff";
import { aJudgedMutant } from "@truegreen/core/testing";
import { expect, it } from "vitest";

const { file, line } = aJudgedMutant();
const changed = { file, name: "price", isNew: false, expressions: [{ line }] };
const killed = aJudgedMutant();

it.each([
  ["Regex", [], 1],
  ["StringLiteral", [], 0],
  ["Regex", [killed], 0],
  ["ConditionalExpression", [killed], 0],
  ["EqualityOperator", [killed], 1],
  ["BlockStatement", [killed], 1],
])("weighs a surviving %s by what else its line's tests notice", (mutator, others, count) => {
  const survivor = aJudgedMutant({ mutator, status: "survived" });

  expect(untestedChanges([changed], [survivor, ...others])).toHaveLength(count);
});
