import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { configSchema } from "@truegreen/core";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { createProject, REPOSITORY, runCli } from "./support/project.js";
import { compileAsUser } from "./support/public-entries.js";

const inDocs = readdirSync(path.join(REPOSITORY, "docs"), { recursive: true, encoding: "utf8" });
const pages = [
  "README.md",
  "examples/README.md",
  ...inDocs.filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`),
].map((name) => ({ name, text: readFileSync(path.join(REPOSITORY, name), "utf8") }));

/** The rules' own tests run the samples on their pages. */
const samples = (language: string) =>
  pages
    .filter(({ name }) => !name.startsWith("docs/rules/"))
    .flatMap(({ name, text }) =>
      [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code = ""]) => ({
        name,
        code,
      })),
    );

describe("the manual", () => {
  it("has TypeScript samples that compile", () => {
    const files = Object.fromEntries(
      samples("ts").map(({ name, code }, index) => [`${path.basename(name)}.${index}.mts`, code]),
    );
    const { root } = createProject(files);
    const program = compileAsUser(Object.keys(files).map((name) => path.join(root, name)));
    const errors = Object.keys(files).flatMap((name) => {
      const source = program.getSourceFile(path.join(root, name));
      const found = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
      return found.map(({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
    });
    expect(errors).toEqual([]);
  });

  it("has configuration samples that are valid", () => {
    const configs = samples("yaml").filter(({ code }) =>
      Object.keys(parse(code)).some((key) => key in configSchema.shape),
    );
    expect(
      configs.flatMap(
        ({ name, code }) =>
          configSchema.safeParse(parse(code)).error?.issues.map(({ message }) => `${name}: ${message}`) ?? [],
      ),
    ).toEqual([]);
  });

  it("names every key of the configuration", () => {
    const { text } = pages.find(({ name }) => name === "docs/configuration.md")!;
    expect(Object.keys(configSchema.shape).filter((key) => !text.includes(`\`${key}\``))).toEqual([]);
  });

  it("shows only flags that the commands take", async () => {
    const uses = samples("sh").flatMap(({ code }) => [...code.matchAll(/\btruegreen ([a-z]+) ([^#|&\n]*)/g)]);
    const unknown: string[] = [];
    for (const command of new Set(uses.map(([, name = ""]) => name))) {
      const { stdout } = await runCli(REPOSITORY, [command, "--help"]);
      const flags = uses
        .filter(([, name]) => name === command)
        .flatMap(([, , rest = ""]) => ` ${rest}`.split(" -- ")[0]?.match(/--[a-z-]+/g) ?? []);
      unknown.push(
        ...flags.filter((flag) => !stdout.includes(`${flag} `)).map((flag) => `${command} ${flag}`),
      );
    }
    expect(unknown).toEqual([]);
  });

  it("links only to files that exist", () => {
    const broken = pages.flatMap(({ name, text }) =>
      [...text.replace(/^```[^]*?^```/gm, "").matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
        .filter(([, target = ""]) => !existsSync(path.join(REPOSITORY, path.dirname(name), target)))
        .map(([, target]) => `${name}: ${target}`),
    );
    expect(broken).toEqual([]);
  });
});
