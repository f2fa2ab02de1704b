import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const SOURCE = "src/**/*.{ts,cts,mts}";

/** A package may import the siblings that its manifest names, and only through their entry points. */
function boundary(name) {
  const { dependencies } = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  const siblings = Object.keys(dependencies).filter((dependency) => dependency.startsWith("@truegreen/"));
  const patterns = [
    { group: ["@truegreen/*", ...siblings.map((sibling) => `!${sibling}`)], message: "Crosses a boundary." },
    { regex: "^\\.\\./.*/src/", message: "Import a package by its name." },
  ];
  if (name === "core") patterns.push({ regex: "^(?!\\.|zod$|neverthrow$)", message: "Core is pure." });
  return {
    files: [`packages/${name}/${SOURCE}`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  { ignores: ["**/dist", "**/fixtures", "tarballs", ".types"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["**/*.{ts,cts,mts}"], extends: [tseslint.configs.recommended] },
  {
    files: [`packages/*/${SOURCE}`],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "no-console": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  readdirSync("packages").map(boundary),
  {
    files: [`packages/core/${SOURCE}`],
    rules: { "no-restricted-globals": ["error", "process", "Date", "performance", "fetch", "Buffer"] },
  },
);
