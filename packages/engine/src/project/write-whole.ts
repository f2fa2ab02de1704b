import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { messageOf } from "@truegreen/core/text";
import { refuse } from "../refusal.js";

/**
 * Replaces a file whole, or leaves it as it was. The libraries for this make one `write` call and ignore its count,
 * which on a full disk cuts the file short; `writeFileSync` writes on until it is done or fails.
 */
export function writeWhole(file: string, content: string): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    const earlier = statSync(file, { throwIfNoEntry: false });
    // A rename would put a file in place of a pipe or a device.
    if (earlier && !earlier.isFile()) writeFileSync(file, content);
    else replace(earlier ? realpathSync(file) : file, content, earlier);
  } catch (error) {
    const hint = "Check the free space on that disk, and that you may write there.";
    refuse("io", `${file} could not be written, and is as it was: ${messageOf(error)}`, hint);
  }
}

function replace(file: string, content: string, earlier?: { mode: number; uid: number; gid: number }): void {
  const draft = path.join(path.dirname(file), `.truegreen-${crypto.randomUUID()}`);
  const descriptor = openSync(draft, "wx");
  try {
    try {
      if (earlier) fchmodSync(descriptor, earlier.mode);
      // Only root may give a file to another user, and only root would take it from them.
      if (earlier && process.getuid?.() === 0) fchownSync(descriptor, earlier.uid, earlier.gid);
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
