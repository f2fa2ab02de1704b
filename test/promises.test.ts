// What later releases must keep: the public types, the flags, and the documents that users have stored.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import * as core from "@truegreen/core";
import { createTruegreen, render } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { describeExports } from "./support/describe-exports.js";
import { createProject, REPOSITORY, runCli } from "./support/project.js";
import { compileAsUser, PUBLIC_ENTRIES } from "./support/public-entries.js";

it("exports the reviewed types", async () => {
  const program = compileAsUser(Object.values(PUBLIC_ENTRIES));
  await expect(describeExports(program, PUBLIC_ENTRIES)).toMatchFileSnapshot("snapshots/public-types.txt");
});

it("takes the reviewed commands and flags", async () => {
  const help = async (...command: string[]) => (await runCli(REPOSITORY, [...command, "--help"])).stdout;
  const commands = (await help()).match(/(?<=^ {2})(?!help)[a-z]+/gm) ?? [];
  const flags = async (command: string) =>
    `${command} ${(await help(command)).match(/(?<=^ {2})--\S+/gm)?.join(" ")}\n`;
  await expect((await Promise.all(commands.map(flags))).join("")).toMatchFileSnapshot("snapshots/flags.txt");
});

describe("a stored document", () => {
  const folder = path.join(REPOSITORY, "test/fixtures/documents");
  const fixtures = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".json"),
  );

  it.each(fixtures)("%s opens whole", async (name) => {
    const stored = JSON.parse(readFileSync(path.join(folder, name), "utf8"));
    const kind = path.basename(name, ".json").replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const opened = (core as Record<string, never>)[`${kind}Schema`] as {
      parse(json: unknown): { kind: string };
    };
    expect(JSON.parse((await render(opened.parse(stored), "json"))._unsafeUnwrap())).toMatchObject(stored);
  });
});

it("still checks the digest and the signature of a receipt of version 1", async () => {
  const signed = path.join(REPOSITORY, "test/fixtures/signed");
  const request = { receipt: path.join(signed, "v1.dsse.json"), publicKey: path.join(signed, "v1.pub") };
  const verification = (
    await createTruegreen({ cwd: createProject({}).root }).verify(request)
  )._unsafeUnwrap();
  expect(verification).toMatchObject({ signature: "valid", reasons: [{ code: "stale" }] });
});
