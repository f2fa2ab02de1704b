// Does what docs/tutorial.md tells its reader to do, and compares the output with what the page shows.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const REPOSITORY = path.join(import.meta.dirname, "..");
const AUTHOR = { GIT_AUTHOR_NAME: "test", GIT_COMMITTER_NAME: "test", EMAIL: "test@example.invalid" };

/** The terminal wraps lines where the page does not. */
const unwrapped = (text) => text.replace(/\s+/g, " ").trim();

const shell = (cwd, commands) =>
  new Promise((resolve) => {
    const env = { ...process.env, ...AUTHOR, NO_COLOR: "1", GITHUB_ACTIONS: "false" };
    execFile("bash", ["-c", commands], { cwd, env }, (error, stdout, stderr) =>
      resolve({ exit: error?.code ?? 0, printed: stdout + stderr }),
    );
  });

/** A `diff` block names its file in the first line. */
function edit(folder, [name, ...lines]) {
  const file = path.join(folder, name.replace(" // ", ""));
  const side = (sign) =>
    lines.flatMap((line) => (line.startsWith(sign) ? `${line.slice(1)}\n` : [])).join("");
  const text = readFileSync(file, "utf8");
  assert.ok(text.includes(side("-")), `${file} lacks the tutorial's lines:\n${side("-")}`);
  writeFileSync(file, text.replace(side("-"), side("+")));
}

/** Starts where the reader has packed the tarball. `folder` must not exist yet. */
export async function followTutorial(tarball, folder) {
  let cwd = path.join(folder, "clone");
  cpSync(path.join(REPOSITORY, "examples/shop"), path.join(cwd, "examples/shop"), { recursive: true });
  cpSync(tarball, path.join(cwd, path.basename(tarball)));

  const page = readFileSync(path.join(REPOSITORY, "docs/tutorial.md"), "utf8");
  const blocks = [...page.matchAll(/^```(\w+)\n([^]*?)\n```/gm)].map(([, kind, text]) => ({ kind, text }));
  for (const [index, { kind, text }] of blocks.entries()) {
    if (kind === "diff") edit(cwd, text.split("\n"));
    if (kind !== "sh") continue;
    const shown = blocks[index + 1]?.kind === "text" ? blocks[index + 1].text : "";
    const { exit, printed } = await shell(cwd, text);
    assert.equal(exit, shown.includes("✗") ? 1 : 0, `${text}\nexited with ${exit}:\n${printed}`);
    for (const line of shown.split("\n"))
      assert.ok(
        unwrapped(printed).includes(unwrapped(line)),
        `${text}\ndid not print\n${line}\nbut\n${printed}`,
      );
    cwd = path.resolve(cwd, /^cd (.+)/m.exec(text)?.[1] ?? ".");
  }
}
