// Times a review by four loopback reviewers beside one by the slowest of them, then a repeat and a 5 MB bundle.
// Usage: node benchmarks/review.js [--runs 5] [PROJECT]
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { createTruegreen } from "../dist/index.js";
import { machine, median, scratchFolder } from "./support/corpus.js";

const DELAYS_MS = [500, 1000, 1500, 2000];
const PASS = {
  choices: [{ message: { content: '{"verdict":"PASS","concerns":[]}' }, finish_reason: "stop" }],
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" } },
});
const scratch = scratchFolder();

// The name of the model that is asked is its delay.
const prompts = [];
const server = createServer(async (request, response) => {
  const { model, messages } = await json(request);
  prompts.push(messages[1].content);
  await sleep(Number(model));
  response.setHeader("content-type", "application/json").end(JSON.stringify(PASS));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const baseUrl = `http://127.0.0.1:${server.address().port}`;

function generateProject(name, files, linesEach) {
  const cwd = path.join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(path.join(cwd, "package.json"), '{ "scripts": { "test": "node --test" } }');
  const texts = Array.from({ length: files }, (_, index) => {
    const text = `require("node:test").test("case ${index}", () => {\n${"  Math.max(1, 2);\n".repeat(linesEach)}});\n`;
    writeFileSync(path.join(cwd, `${index}.test.js`), text);
    return text;
  });
  return { cwd, texts };
}

async function review(cwd, delays, cache = false) {
  const models = delays.map((delay) => [
    `after ${delay}`,
    { provider: "openai-compatible", model: String(delay), baseUrl },
  ]);
  const outDir = path.join(scratch, "out", path.basename(cwd));
  prompts.length = 0;
  const started = performance.now();
  const result = await createTruegreen({
    cwd,
    outDir,
    cache,
    config: { models: Object.fromEntries(models) },
  }).review();
  if (result.isErr()) throw new Error(result.error.message);
  if (result.value.consensus !== "PASS") throw new Error(result.value.reason);
  return { seconds: (performance.now() - started) / 1000 };
}

const shown = ({ seconds }) => `${seconds.toFixed(2)} s`;

const project = path.resolve(positionals[0] ?? generateProject("small", 4, 100).cwd);
const slowest = DELAYS_MS.slice(-1);
// The first review runs the tests. The others reuse its receipt.
await review(project, [0]);
const [alone, together] = [[], []];
for (let run = 0; run < Number(values.runs); run += 1) {
  alone.push(await review(project, slowest));
  together.push(await review(project, DELAYS_MS));
}
console.log(`Reviewers that answer after ${DELAYS_MS.join(", ")} ms; median of ${values.runs}; ${machine()}`);
console.log(`The slowest alone: ${shown(median(alone))}`);
console.log(
  `All four: ${shown(median(together))}, ${(median(together).seconds / median(alone).seconds).toFixed(2)} times as long`,
);

await review(project, DELAYS_MS, true);
console.log(`A repeat: ${shown(await review(project, DELAYS_MS, true))}, ${prompts.length} model calls`);

const large = generateProject("large", 15, 20_000);
await review(large.cwd, [0]);
const elapsed = await review(large.cwd, [0]);
const megabytes = (large.texts.join("").length / 2 ** 20).toFixed(1);
const arrived = large.texts.filter((text) => prompts.some((prompt) => prompt.includes(text))).length;
console.log(
  `${megabytes} MB of tests: ${prompts.length} prompts, ${arrived} of ${large.texts.length} files whole, ${shown(elapsed)}`,
);
server.close();
