import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { createProject } from "../../../test/support/project.js";
import { discardFolder } from "../src/project/remove-folder.js";

vi.setConfig({ testTimeout: 30_000 });

test.each([Infinity, 0])(
  "discards a folder, and nothing that it links to, with %d ms to wait",
  async (patienceMs) => {
    const kept = createProject({ "notes/mine.txt": "mine" });
    const { root } = createProject({ "a/b/c.txt": "c", "d.txt": "d" });
    symlinkSync(kept.root, path.join(root, "a/link"));

    discardFolder(root, patienceMs);

    expect(existsSync(root)).toBe(patienceMs === 0);
    await vi.waitFor(() => expect(existsSync(root)).toBe(false), { timeout: 20_000 });
    expect(kept.read("notes/mine.txt")).toBe("mine");
  },
);
