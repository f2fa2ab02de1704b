import { fakeAnalyzer } from "@truegreen/core/testing";
import { createTruegreen, render } from "@truegreen/sdk";
import { methodsOf } from "@truegreen/sdk/internal";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../test/support/project.js";

const refusal = async (outcome) => (await outcome)._unsafeUnwrapErr();
const optionsFor = (more = {}) => ({
  cwd: createProject({ "test/a.test.js": "" }).root,
  analyzer: fakeAnalyzer(),
  ...more,
});

describe("a request", () => {
  it.each(Object.keys(createTruegreen()))("to %s may hold no unknown field", async (method) => {
    const error = await refusal(createTruegreen(optionsFor())[method]({ singal: undefined }));
    expect(error).toMatchObject({ code: "bad-option", hint: expect.stringContaining(`${method} takes: `) });
    expect(error.message).toContain('There is no "singal". Did you mean "signal"?');
  });

  it.each([
    [{ proof: true }, 'check: There is no "proof". Did you mean "prove"?'],
    [{ everything: true }, /^check: There is no "everything"\.$/],
    [{ ui: [{ url: "/", flows: "a.yaml" }] }, 'ui.0: There is no "flows". Did you mean "flow"?'],
    [{ prove: "false" }, /prove: .*expected boolean/],
    [{ env: { PORT: 80 } }, /env\.PORT: .*expected string/],
    ["src", /expected object/],
    [null, /expected object/],
  ])("of %j is refused", async (request, message) => {
    const error = await refusal(createTruegreen(optionsFor()).check(request));
    expect(error).toMatchObject({
      code: "bad-option",
      message:
        typeof message === "string" ? expect.stringContaining(message) : expect.stringMatching(message),
    });
  });

  it("may give undefined for a field, and the process's own variables", async () => {
    const request = { since: undefined, signal: undefined, env: process.env };
    const audit = await createTruegreen(optionsFor({ outDir: undefined })).audit(request);
    expect(audit._unsafeUnwrap().status).toBe("PASS");
  });

  it("is told to unwrap a result that it gives for a document", async () => {
    const truegreen = createTruegreen(optionsFor());
    const result = await truegreen.audit();
    expect((await refusal(truegreen.rewrite({ audit: result }))).message).toContain("kind is audit");
    expect((await refusal(render(result, "json"))).hint).toContain("`value`");
  });

  it("that is aborted has no result, though the cache holds one", async () => {
    const truegreen = createTruegreen(optionsFor());
    expect((await truegreen.audit()).isOk()).toBe(true);
    expect((await refusal(truegreen.audit({ signal: AbortSignal.abort() }))).code).toBe("aborted");
    const controller = new AbortController();
    const underWay = truegreen.audit({ signal: controller.signal });
    controller.abort();
    expect((await refusal(underWay)).code).toBe("aborted");
  });
});

describe("the options", () => {
  const rule = { name: "mine", priority: "P0", summary: "", reason: "", check: () => [] };
  it.each([
    [{ rule: [] }, 'Did you mean "rules"?'],
    [{ cache: "no" }, "cache: "],
    [
      { analyzer: undefined, rules: [{ ...rule, priority: "high" }] },
      'rules.0.priority: Invalid option: expected one of "P0"',
    ],
    [{ analyzer: undefined, rules: [{ ...rule, traits: { claims: "weak" } }] }, 'Did you mean "claim"?'],
    [
      { analyzer: fakeAnalyzer([], [{ ...rule, kind: "trust", priority: "p0" }]) },
      "analyzer.rules.0.priority",
    ],
  ])("are refused, case %#", async (options, message) => {
    const error = await refusal(createTruegreen(optionsFor(options)).audit());
    expect(error).toMatchObject({ code: "bad-option", message: expect.stringContaining(message) });
  });
});

describe("an error", () => {
  it("names fields to a host, and flags to the command", async () => {
    const options = optionsFor();
    expect(await refusal(createTruegreen(options).audit({ dryRun: true }))).toMatchObject({
      message: "`threshold` and `dryRun` are options of `models`.",
    });
    expect((await refusal(methodsOf(options).audit({ dryRun: true }))).message).toContain("--dry-run");
  });

  it("leaves alone the commands of other programs, and the paths that it quotes", async () => {
    const truegreen = createTruegreen(optionsFor());
    expect((await refusal(truegreen.audit({ since: "main" }))).hint).toBe(
      "Leave out `since`, or run `git init`.",
    );
    expect((await refusal(truegreen.audit({ paths: ["--full"] }))).message).toContain("--full");
    expect((await refusal(truegreen.verify())).hint).toBe("Make one with `run()`.");
  });
});
