import { conformanceSuite } from "@truegreen/runner-kit/conformance";
import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { NODE_MODULES, RUNNERS } from "./support/runners.js";

describe.each(Object.entries(RUNNERS))("the %s adapter", (_name, dialect) => {
  const cases = conformanceSuite({
    ...dialect,
    nodeModules: NODE_MODULES,
    run: async (cwd, request) => (await createTruegreen({ cwd }).run(request))._unsafeUnwrap(),
  });

  it.each(cases.map(({ name, check }) => [name, check] as const))("%s", async (_title, check) => {
    await expect(check()).resolves.toBeUndefined();
  });
});
