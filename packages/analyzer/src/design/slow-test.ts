import { groupBy } from "@truegreen/core/text";
import type { Call } from "../model/model.js";
import { textOf } from "../model/value.js";
import type { Rule } from "../rules/rule.js";
import { code, libraryCalls, runningTests } from "./test-parts.js";

const PROCESS = /^(child_process|execa|cross-spawn|shelljs)$/;
const SERVICE = /^(pg|mysql2?|mongodb|mongoose|(io)?redis|amqplib|net|tls)$/;
const HTTP = /^(https?|axios|got|undici|node-fetch)$/;

function resourceOf({ module = "", name, args }: Call): string | undefined {
  if (PROCESS.test(module)) return "starts a real process";
  if (SERVICE.test(module) && /^(connect|createConnection|query)$/.test(name))
    return "opens a real connection";
  const isRequest =
    module === "global"
      ? name === "fetch"
      : HTTP.test(module) && /^(fetch|get|post|request|default)$/.test(name);
  return isRequest && /^https?:/.test(textOf(args[0]) ?? "") ? "makes a real request" : undefined;
}

export const slowTest: Rule = function* (file) {
  // These answer a request before it reaches the network.
  if (/["'](nock|msw(\/node)?|[\w-]*fetch-mock|[\w-]*mock-adapter)["']|MockAgent/.test(file.source.text))
    return;
  const uses = runningTests(file)
    .filter(({ layer }) => layer === "unit")
    .flatMap((test) => libraryCalls(test).map((call) => ({ test, call, resource: resourceOf(call) })))
    // A hook may start a process only as a last resort in cleaning up.
    .filter(({ call, resource }) => resource !== undefined && call.phase === "test");
  for (const [resource = "", group] of groupBy(uses, (use) => use.resource)) {
    yield {
      at: group[0].call.site,
      message: `A unit test ${resource}, with ${code(group[0].call.site, 40)}.`,
      fix: "Move it among the integration tests, and test the logic without the I/O.",
      tests: [...new Set(group.map(({ test }) => test))],
    };
  }
};
