import { conformanceSuite } from "@truegreen/runner-kit/conformance";
import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { DIALECTS, NODE_MODULES } from "./support/runners.js";

/** `npm run test:versions` names the others, which would double the time of every test run. */
const NAMES = process.env.DIALECTS?.split(",") ?? ["jest", "vitest", "node", "mocha"];

const PROVES = /^(jest|vitest|node|mocha)/;

describe.each(NAMES)("the %s adapter", (name) => {
  const cases = conformanceSuite({
    ...DIALECTS[name],
    nodeModules: NODE_MODULES,
    run: async (cwd, request) => (await createTruegreen({ cwd }).run(request))._unsafeUnwrap(),
    prove: PROVES.test(name)
      ? async (cwd) => (await createTruegreen({ cwd }).prove())._unsafeUnwrap()
      : undefined,
  });

  it.each(cases.map(({ name, check }) => [name, check] as const))("%s", async (_title, check) => {
    await expect(check()).resolves.toBeUndefined();
  });
});
