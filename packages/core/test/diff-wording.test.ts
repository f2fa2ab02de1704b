import { expect, it } from "vitest";
import { editOf, shownValues } from "../src/diff/wording.js";

it("shows a long edit from the line that differs", () => {
  const options = (status: number) => `const options = {\n  origin: "*",\n  status: ${status},\n};`;

  expect(editOf("cause", { file: "index.js", line: 9 }, options(204), options(200))).toMatchObject({
    line: 11,
    before: "  status: 204,",
    after: "  status: 200,",
  });
});

it("keeps an edit of one line whole", () => {
  expect(editOf("unnoticed", { file: "index.js", line: 9 }, "a > b", "a >= b")).toMatchObject({
    line: 9,
    before: "a > b",
    after: "a >= b",
  });
});

it("names the item that one value has more, and not the line that it has pushed down", () => {
  expect(shownValues("{\n  a: 1\n}", "{\n  a: 1,\n  b: 2\n}")).toEqual(["no such item", "`b: 2`"]);
  expect(shownValues("[\n  1,\n  2,\n  3\n]", "[\n  1,\n  3\n]")).toEqual(["2", "no such item"]);
  expect(shownValues("[\n  1,\n  2\n]", "[\n  2,\n  1\n]")).toEqual(["1", "2"]);
});

it("shows more of a value than its bracket where the other is of another kind", () => {
  expect(shownValues("Object {\n  a: 1\n}", "undefined")).toEqual(["`Object { a: 1 }`", "undefined"]);
});
