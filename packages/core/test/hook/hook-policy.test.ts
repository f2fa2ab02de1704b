import { decideStop, isCovered, parseHookEvent, type Objection } from "@truegreen/core/hook";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const PATCH =
  "*** Begin Patch\r\n*** Update File: a b.test.ts\r\n*** Move to: c.test.ts\r\n*** Delete File: d.ts\r\n";

describe("parseHookEvent", () => {
  test.each([
    ["PostToolUse", "MultiEdit", { file_path: "/p/a.ts" }, ["/p/a.ts"]],
    ["AfterTool", "replace", { file_path: "a.ts" }, ["a.ts"]],
    ["PostToolUse", "apply_patch", { command: PATCH }, ["a b.test.ts", "c.test.ts"]],
    ["PostToolUse", "shell", { command: ["apply_patch", PATCH] }, ["a b.test.ts", "c.test.ts"]],
  ])("finds the files of a %s of %s", (hook_event_name, tool_name, tool_input, files) => {
    const event = parseHookEvent({ hook_event_name, tool_name, tool_input })._unsafeUnwrap();
    expect(event).toMatchObject({ type: "edit", files });
  });

  test.each([
    ["PostToolUse", "Read", { file_path: "a.ts" }],
    ["PreToolUse", "Edit", { file_path: "a.ts" }],
    ["PostToolUse", "Edit", null],
  ])("takes a %s of %s with %j for no edit", (hook_event_name, tool_name, tool_input) => {
    expect(parseHookEvent({ hook_event_name, tool_name, tool_input })._unsafeUnwrap().type).toBe("other");
  });

  test("names the key that is wrong", () => {
    const error = parseHookEvent({ hook_event_name: "Stop", stop_hook_active: "yes" })._unsafeUnwrapErr();
    expect(error.message).toContain("stop_hook_active");
  });

  test("takes any tool input, and refuses any JSON without an event's name", () => {
    const property = fc.property(fc.jsonValue(), (json) => {
      expect(
        parseHookEvent({ hook_event_name: "AfterTool", tool_name: "Edit", tool_input: json }).isOk(),
      ).toBe(true);
      expect(parseHookEvent(json)._unsafeUnwrapErr().code).toBe("bad-event");
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  ["never audited", undefined, 0, false],
  ["unchanged, however long ago", { digest: "now" }, 1e12, true],
  ["changed", { digest: "then" }, 1, false],
  ["changed in its grace window", { digest: "then", sentForRewriteAt: 0 }, 1_799_999, true],
  ["changed after its grace window", { digest: "then", sentForRewriteAt: 0 }, 1_800_000, false],
  ["changed, with a window that lies in the future", { digest: "then", sentForRewriteAt: 5 }, 1, false],
])("whether a file is covered when %s", (_, cover, now, expected) => {
  expect(isCovered(cover, "now", now)).toBe(expected);
});

describe("decideStop", () => {
  const objections = fc.uniqueArray(
    fc.record({
      kind: fc.constantFrom("rewrite", "unjudged", "receipt"),
      file: fc.constantFrom(".", "a.test.ts", "b.test.ts"),
      digest: fc.constantFrom("1", "2"),
    }),
    { minLength: 1, selector: ({ file }) => file },
  );

  test("blocks once, then only warns, and never blocks a retry", () => {
    const property = fc.property(objections, fc.nat(), (objections, later) => {
      const facts = { objections, covers: {}, isRetry: false, now: 0 };
      const first = decideStop(facts);
      expect(first.action).toBe("block");
      expect(decideStop({ ...facts, covers: first.covers, now: later }).action).toBe("warn");
      expect(decideStop({ ...facts, isRetry: true }).action).toBe("warn");
    });
    fc.assert(property, { seed: 1 });
  });

  test("another block does not lengthen a grace window", () => {
    const rewrite: Objection = { kind: "rewrite", file: "a.test.ts", digest: "2" };
    const { action, covers } = decideStop({
      objections: [rewrite, { kind: "receipt", file: ".", digest: "3" }],
      covers: { "a.test.ts": { digest: "1", sentForRewriteAt: 0 } },
      isRetry: false,
      now: 1000,
    });
    expect([action, covers["a.test.ts"]?.sentForRewriteAt]).toEqual(["block", 0]);
  });

  test("allows a stop with nothing to object to", () => {
    expect(decideStop({ objections: [], covers: {}, isRetry: false, now: 0 }).action).toBe("allow");
  });
});
