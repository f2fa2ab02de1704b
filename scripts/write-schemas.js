// Ships the JSON Schema of the configuration and of every document, as dist/schemas/<name>.json.
import { mkdirSync, writeFileSync } from "node:fs";
import { z } from "zod";
import * as core from "../dist/core.js";

mkdirSync("dist/schemas", { recursive: true });
for (const [name, schema] of Object.entries(core).filter(([name]) => name.endsWith("Schema"))) {
  const file = name.replace(/Schema$/, "").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  // As input, a document may hold fields that a later release adds, and a setting may be left out.
  writeFileSync(
    `dist/schemas/${file}.json`,
    JSON.stringify(z.toJSONSchema(schema, { io: "input" }), null, 2),
  );
}
