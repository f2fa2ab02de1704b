import { expect, it } from "vitest";
import { createProject } from "../../../test/support/project.js";
import { helpersAmong } from "../src/steps/prove/test-helpers.js";

function helpersIn(files, manifest = {}) {
  const sources = Object.entries(files).map(([file, text]) => ({ file, text, role: "production" }));
  return [...helpersAmong(createProject({ "package.json": manifest }).root, sources)];
}

it("takes a file for a helper where it is named like one and only tests could use it", () => {
  const helpers = ["src/testing/orders.js", "src/user.fixture.ts", "src/mockServer.ts", "src/a.stories.tsx"];
  expect(helpersIn(Object.fromEntries([...helpers, "src/order.js"].map((file) => [file, ""])))).toEqual(
    helpers,
  );
});

it.each(['import "./fixtures"', 'require("../src/fixtures/index.js")', 'import a from "@/fixtures"'])(
  "takes it for a feature where the product says %s",
  (text) => {
    const files = {
      "src/app.js": text,
      "src/fixtures/index.js": 'import "./league"',
      "src/fixtures/league.js": "",
    };
    expect(helpersIn(files)).toEqual([]);
  },
);

it("takes it for a feature where the package exports it", () => {
  expect(
    helpersIn({ "src/testing/index.ts": "" }, { exports: { "./testing": "./dist/testing.js" } }),
  ).toEqual([]);
});

it("takes a fake server for a helper, though the application loads it for development", () => {
  const files = { "src/main.js": 'import("./mocks/server")', "src/mocks/server.js": 'import "msw"' };
  expect(helpersIn(files)).toEqual(["src/mocks/server.js"]);
});
