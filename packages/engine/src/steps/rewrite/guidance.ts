import { EDGE_CASES, type Component } from "./edge-cases.js";

const importOf = (packages: string) => String.raw`(from|require\(|import\()\s*["'](node:)?(${packages})["'/]`;
const sign = (...patterns: string[]) => new RegExp(patterns.join("|"));

const COMPONENTS: Record<Component, { sign: RegExp; verifyBy: string }> = {
  "process spawner": {
    sign: sign(importOf("child_process|execa|cross-spawn|zx")),
    verifyBy: "Start the real process. Check that it lives, that its port answers, and that it ends.",
  },
  "HTTP server": {
    sign: sign(importOf("express|fastify|koa|hono|@hapi|@nestjs"), String.raw`\bcreateServer\(`),
    verifyBy: "Listen on port 0 and send real requests. Check status, headers and body.",
  },
  "file parser": {
    sign: sign(String.raw`\b(readFile(Sync)?|createReadStream)\(`),
    verifyBy: "Write real files to a temporary folder. Check what is read from them.",
  },
  CLI: {
    sign: sign(importOf("commander|yargs|meow|cac|minimist"), String.raw`\bprocess\.argv\b`),
    verifyBy: "Run the command. Check its exit code and its output.",
  },
  database: {
    sign: sign(
      importOf(
        "pg|mysql2?|sqlite3?|better-sqlite3|mongodb|mongoose|knex|kysely|drizzle-orm|typeorm|sequelize|@prisma|(io)?redis",
      ),
    ),
    verifyBy: "Use a real database of the test's own. Read back what was stored.",
  },
  "external API": {
    sign: sign(importOf("axios|got|ky|undici|node-fetch"), String.raw`\bfetch\(`),
    verifyBy:
      "Intercept at network level, as with a loopback server. Check the request and how the reply is used.",
  },
};

/** How to verify the kinds of component that some production code appears to be, and which edge cases suit them. */
export function guidanceFor(subjects: readonly string[]): string {
  const found = Object.entries(COMPONENTS).filter(([, { sign }]) => subjects.some((text) => sign.test(text)));
  const cases = EDGE_CASES.filter(
    ({ components, manualOnly }) =>
      !manualOnly &&
      (!components || components.some((component) => found.some(([name]) => name === component))),
  );
  return [
    "## Guidance\n",
    ...found.map(
      ([name, { verifyBy }]) => `The subject looks like this kind of component: ${name}. ${verifyBy}\n`,
    ),
    "Edge cases, the most basic first. Use no value that would destroy data if the code mishandled it.\n",
    ...cases.map(({ tier, name, values }) => `- Tier ${tier}, ${name}: ${values.join(", ")}`),
    "",
  ].join("\n");
}
