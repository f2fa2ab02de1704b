// What a receipt says of a failure must be enough to see what went wrong.
import { describe, expect, it } from "vitest";
import { runnerProject, type RunnerName } from "./support/runners.js";

describe.each<RunnerName>(["jest", "vitest", "node"])("a failure under %s", (runner) => {
  it("shows how its values differ, its stack and its output, and which file does not compile", async () => {
    const same = (actual: string, expected: string) =>
      runner === "node"
        ? `assert.deepStrictEqual(${actual}, ${expected});`
        : `expect(${actual}).toEqual(${expected});`;
    const load = runner === "jest" ? 'require("./broken.js");' : 'import "./broken.js";';
    const { failures } = await runnerProject(runner, {
      "a.test.js": `it("type", () => { ${same("'5'", "5")} });
        it("space", () => { ${same("'a '", "'a'")} });
        it("line end", () => { ${same(String.raw`'a\r\nb'`, String.raw`'a\nb'`)} });
        const many = Array.from({ length: 5000 }, (_, index) => index);
        it("item", () => { ${same("many.with(4000, -1)", "many")} });
        it("prints", () => { console.log("the cart was empty"); throw new Error("no total"); });`,
      "b.test.js": "syntax error(",
      "c.test.js": load,
      "broken.js": "const = 1;",
    }).run();
    const [type, space, lineEnd, item, prints, ownSyntax, sourceSyntax] = failures;

    expect(type).toMatchObject({ expected: "5", actual: expect.stringMatching(/^["']5["']$/) });
    expect(space).toMatchObject({ expected: "'a'", actual: "'a '" });
    expect(lineEnd).toMatchObject({ expected: String.raw`'a\nb'`, actual: String.raw`'a\r\nb'` });
    expect(item?.actual).toMatch(/3999,\s+-1,\s+4001/);
    expect(item?.expected).toMatch(/3999,\s+4000,\s+4001/);
    expect(prints).toMatchObject({ stack: ["a.test.js:7"], output: "the cart was empty" });
    expect(ownSyntax).toMatchObject({ file: "b.test.js", class: "compilation", likelyCause: "bug in test" });
    expect(sourceSyntax).toMatchObject({
      file: "c.test.js",
      class: "compilation",
      likelyCause: "bug in source",
    });
  });
});

it("does not take a value for its bound, as Vitest does", async () => {
  const project = runnerProject("vitest", {
    "a.test.js": 'it("is small", () => expect(7).toBeLessThan(5));',
  });

  const [failure] = (await project.run()).failures;

  expect(failure?.message).toContain("expected 7 to be less than 5");
  expect([failure?.expected, failure?.actual]).toEqual([undefined, undefined]);
});
