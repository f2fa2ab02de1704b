import { parseAdvisory, synthesize, writeAdvisory } from "@truegreen/core";
import { anAdvisory, aSpecification, aTestConcern } from "@truegreen/core/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { run, specialistOf, specialists, text } from "./arbitraries.js";

const advisory = anAdvisory({ audit: [aTestConcern()], specifications: [aSpecification()] });
const markdown = writeAdvisory(advisory);
const lineOf = (source: string, part: string) =>
  source.split("\n").findIndex((line) => line.includes(part)) + 1;

describe("an advisory as Markdown", () => {
  it("reads back as it was written, whatever its text", () => {
    const property = fc.property(run.chain(specialistOf), (given) => {
      expect(parseAdvisory(writeAdvisory(given))).toEqual({ value: given });
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("reads a master back as it was written", () => {
    const property = fc.property(specialists, (given) => {
      const master = synthesize(given)._unsafeUnwrap();
      expect(parseAdvisory(writeAdvisory(master))).toEqual({ value: master });
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });

  it("gives a result, and never throws, for a damaged line", () => {
    const lines = markdown.split("\n");
    const property = fc.property(fc.nat(lines.length - 1), text, (index, damage) => {
      const result = parseAdvisory(lines.with(index, damage).join("\n"));
      expect(
        result.match(
          ({ kind }) => kind,
          ({ message }) => message,
        ),
      ).toMatch(/^(advisory$|Line \d+: )/);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  it.each([
    ["CRLF", markdown.replaceAll("\n", "\r\n")],
    ["a byte order mark", `\ufeff${markdown}`],
    ["a preamble", `Here is my review.\n\n### Notes\n\n${markdown}`],
    ["a fence around it", `\`\`\`markdown\n${markdown}\`\`\`\n`],
    [
      "labels in capitals",
      markdown.replace(/^#.*?:|^###.*|\*\*\w+:\*\*|\[Advisory\]|Evidence:|edge/gm, (part) =>
        part.toUpperCase(),
      ),
    ],
    ["verdicts in lower case", markdown.replace(/PASS|CONCERNS/g, (part) => part.toLowerCase())],
    ["no Failures section", markdown.replace(/### Failures[^#]*/, "")],
    ["no-break spaces", markdown.replaceAll(" ", "\u00a0")],
    ["a terminal's colors", markdown.replace(/^#.*/gm, "\u001b[1;32m$&\u001b[0m")],
    ["a section at another level", markdown.replace("### Failures", "#### Failures")],
    ["no bullets", markdown.replace(/^ *- /gm, "")],
    ["a wrapped line", markdown.replace("both adding", "both\n    adding")],
  ])("accepts %s", (_, source) => {
    expect(parseAdvisory(source)).toEqual({ value: advisory });
  });

  it.each([
    ["a missing severity", "[Advisory] ", "", "cart.test.ts:12", "has no severity"],
    ["an unknown severity", "[Advisory]", "[Minor]", "[Minor]", "has no severity"],
    ["two severities", "[Advisory]", "[Advisory] [Blocking]", "[Blocking]", "more than one severity"],
    [
      "a missing section",
      /### Test Specifications[^#]*/,
      "",
      "### Failures",
      '"### Test Specifications" is missing',
    ],
    ["a missing field", /.*Evidence:.*\n/, "", "[Advisory]", '"Evidence:" is missing'],
    ["an unknown verdict", "PASS", "GREEN", "GREEN", "one of PASS, FAIL, N/A"],
    ["a verdict left to choose", "PASS", "PASS | FAIL", "PASS | FAIL", "one of PASS, FAIL, N/A"],
    ["a quality better than its findings", "CONCERNS", "CLEAN", "CLEAN", "its findings make it CONCERNS"],
    ["a pass with failed tests", "0 failed", "2 failed", "Execution", "failed tests are reported"],
    ["a place with no line", "cart.test.ts:12` (", "cart.test.ts` (", "[Advisory]", "`file:line`"],
  ])("names the line and cause of %s", (_, from, to, faulty, cause) => {
    const source = markdown.replace(from, to);
    expect(parseAdvisory(source)._unsafeUnwrapErr()).toMatchObject({
      code: "invalid-advisory",
      line: lineOf(source, faulty),
      message: expect.stringContaining(cause),
    });
  });

  it("marks a finding in an older test", () => {
    const older = anAdvisory({ audit: [aTestConcern({ severity: "Blocking", preExisting: true })] });
    expect(writeAdvisory(older)).toContain(
      "[Blocking] `test/cart.test.ts:12 [pre-existing]` (`adds an item`)",
    );
  });
});
