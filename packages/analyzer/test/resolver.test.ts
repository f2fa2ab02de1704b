import { expect, test } from "vitest";
import { createProject } from "../../../test/support/project.js";
import { SourceTree } from "../src/source/source-tree.js";

const FILES = {
  "package.json": { name: "root", dependencies: { lodash: "4" } },
  "tsconfig.json": `{ "extends": "@missing/base", "compilerOptions": { "baseUrl": ".", "paths": { "@app/*": ["apps/web/src/*"] }, }, }`,
  "apps/web/package.json": { name: "web", imports: { "#db": "./src/db/index.js" } },
  "apps/web/src/db/index.ts": "",
  "apps/web/src/page.tsx": "",
  "apps/web/test/a.test.ts": "",
  "libs/money/package.json": {
    name: "@shop/money",
    exports: { ".": "./dist/index.js", "./*": "./dist/esm/*.js" },
  },
  "libs/money/src/index.ts": "",
  "libs/money/src/round.ts": "",
  "libs/old/package.json": { name: "old", main: "lib/main.js" },
  "libs/old/lib/main.js": "",
  "libs/torn/package.json": "{ not json",
};

test.each([
  ["../src/page", { kind: "file", file: "apps/web/src/page.tsx" }],
  ["../src/page.js?raw", { kind: "file", file: "apps/web/src/page.tsx" }],
  ["../src/db", { kind: "file", file: "apps/web/src/db/index.ts" }],
  ["../dist/page.js", { kind: "file", file: "apps/web/src/page.tsx" }],
  ["@app/page", { kind: "file", file: "apps/web/src/page.tsx" }],
  ["@/page", { kind: "file", file: "apps/web/src/page.tsx" }],
  ["#db", { kind: "file", file: "apps/web/src/db/index.ts" }],
  ["libs/money/src/round", { kind: "file", file: "libs/money/src/round.ts" }],
  ["@shop/money", { kind: "file", file: "libs/money/src/index.ts" }],
  ["@shop/money/round", { kind: "file", file: "libs/money/src/round.ts" }],
  ["old", { kind: "file", file: "libs/old/lib/main.js" }],
  ["../../../libs/old", { kind: "file", file: "libs/old/lib/main.js" }],
  ["node:fs/promises", { kind: "builtin", name: "fs/promises" }],
  ["lodash/fp", { kind: "package", name: "lodash/fp" }],
  ["./gone", { kind: "unresolved", name: "apps/web/test/gone" }],
  ["~/gone", { kind: "unresolved", name: "~/gone" }],
])("resolves %s with nothing installed", (specifier, resolution) => {
  const tree = new SourceTree(createProject(FILES).root, Object.keys(FILES));

  expect(tree.resolve(specifier, "apps/web/test/a.test.ts")).toEqual(resolution);
});
