import { expect, it } from "vitest";
import { PASSES, runnerProject } from "./support/runners.js";

const SERVER = 'it("listens", () => { net.createServer().listen(0, "127.0.0.1"); });';
const LONG_WAIT = "await new Promise((resolve) => setTimeout(resolve, 14_000));";

// The runs spend their time waiting, so they share one test.
it("ends a runner that an open handle keeps alive, and none that still has work to do", async () => {
  const runs = [
    runnerProject("jest", { "a.test.js": `const net = require("node:net"); ${SERVER}` }),
    runnerProject("node", { "a.test.js": `import net from "node:net"; ${SERVER}` }),
    runnerProject("node", { "a.test.js": `${PASSES} ${LONG_WAIT} ${PASSES}` }),
    runnerProject("node", { "a.test.js": `${PASSES} afterAll(async () => { ${LONG_WAIT} });` }),
  ].map((project) => project.run());
  const ended = {
    status: "PASS_WITH_WARNINGS",
    counts: { passed: 1 },
    warnings: [{ code: "open-handle", message: expect.stringContaining("TCPServerWrap") }],
  };
  expect(await Promise.all(runs)).toMatchObject([
    ended,
    ended,
    { status: "PASS", counts: { passed: 2 } },
    { status: "PASS", counts: { passed: 1 } },
  ]);
});

it("proves a node:test file that leaves a server open", async () => {
  const { truegreen } = runnerProject("node", {
    "sum.js": "export const sum = (a, b) => a + b;",
    "a.test.js": `import net from "node:net"; import { sum } from "./sum.js";
      net.createServer().listen(0, "127.0.0.1");
      it("adds", () => { assert.equal(sum(1, 2), 3); });`,
  });
  expect((await truegreen.prove())._unsafeUnwrap().tests).toMatchObject([{ verdict: "proven" }]);
});
