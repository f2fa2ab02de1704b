import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/** An esbuild plugin that ships the licence of every library that a bundle holds. */
export const notices = (fileName) => ({
  name: "notices",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
        (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
      );
      const texts = [...new Set(folders)].sort().map((folder) => {
        const { name, version, license } = JSON.parse(
          readFileSync(path.join(folder, "package.json"), "utf8"),
        );
        const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
        return `${name} ${version} (${license})\n\n${file ? readFileSync(path.join(folder, file), "utf8") : ""}`;
      });
      if (texts.length === 0) return;
      mkdirSync(build.initialOptions.outdir, { recursive: true });
      writeFileSync(path.join(build.initialOptions.outdir, fileName), texts.join("\n\n"));
    });
  },
});
