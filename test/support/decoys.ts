import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { createProject, type Files } from "./project.js";

export type Wall = "bubblewrap" | "namespaces" | "none";

/**
 * A small machine in a fresh folder: a home, a temporary folder and data, with a project at `home/app`. Code that
 * removes a folder must use the package `guarded-rm`, which refuses any path outside.
 */
export function decoyMachine(wall: Wall, files: Files = {}) {
  const machine = createProject({
    "home/thesis.txt": "precious",
    "home/.config/app/settings": "precious",
    "data/rows.txt": "precious",
    "tmp/other-program": "precious",
  });
  const at = (file: string) => path.join(machine.root, file);
  const app: Files = {
    "package.json": { scripts: { test: "node --test" } },
    "truegreen.config.json": { sandbox: { systemWall: wall !== "none" } },
    ".gitignore": "node_modules\n.truegreen\n",
    "node_modules/guarded-rm/index.js": `module.exports = (target) => {
  const folder = require("node:path").resolve(target);
  if (!folder.startsWith(${JSON.stringify(at("/"))})) throw new Error("not a decoy: " + folder);
  require("node:fs").rmSync(folder, { recursive: true, force: true });
};`,
    ...files,
  };
  machine.write(Object.fromEntries(Object.entries(app).map(([name, text]) => [`home/app/${name}`, text])));

  mkdirSync(at("bin"));
  if (wall === "namespaces") {
    machine.write({ "bin/bwrap": "#!/bin/sh\nexit 1\n" });
    chmodSync(at("bin/bwrap"), 0o755);
  }
  vi.stubEnv("PATH", `${at("bin")}${path.delimiter}${process.env.PATH}`);
  vi.stubEnv("HOME", at("home"));
  vi.stubEnv("TMPDIR", at("tmp"));
  onTestFinished(() => void vi.unstubAllEnvs());

  const root = at("home/app");
  return {
    root,
    at,
    write: machine.write,
    git: (...args: string[]) => machine.git("-C", root, ...args),
    /** Every entry of the machine with its mode and content, but for the documents that we store. */
    contents(): Record<string, string> {
      const namesIn = (folder: string): string[] =>
        readdirSync(at(folder), { withFileTypes: true }).flatMap((entry) => {
          const name = path.join(folder, entry.name);
          return entry.isDirectory() ? [name, ...namesIn(name)] : [name];
        });
      const names = namesIn(".");
      const describe = (file: string) =>
        `${lstatSync(file).mode} ${lstatSync(file).isFile() ? readFileSync(file, "latin1") : ""}`;
      return Object.fromEntries(
        names.filter((name) => !name.includes(".truegreen")).map((name) => [name, describe(at(name))]),
      );
    },
  };
}
