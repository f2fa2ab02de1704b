import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import type { Receipt } from "@truegreen/core/run";

/** How much is kept of each end of the output. */
const KEPT_BYTES = 32 * 1024;

/** Hashes all of a run's output as it streams past, and keeps its head and tail. */
export function createTranscript(show: (text: string) => void) {
  const hash = createHash("sha256");
  const decoder = new TextDecoder();
  let head = Buffer.alloc(0);
  let tail = Buffer.alloc(0);
  let bytes = 0;
  let unshown = "";
  const showUpTo = (end: number) => {
    if (end > 0) show(unshown.slice(0, end));
    unshown = unshown.slice(end);
  };

  return {
    write: (chunk: Uint8Array): void => {
      hash.update(chunk);
      bytes += chunk.length;
      const room = KEPT_BYTES - head.length;
      if (room > 0) head = Buffer.concat([head, chunk.subarray(0, room)]);
      tail = Buffer.concat([tail, chunk.subarray(room).subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
      unshown += decoder.decode(chunk, { stream: true });
      // A secret that two pieces share would not be recognised, so output is shown line by line.
      showUpTo(unshown.length > KEPT_BYTES * 32 ? unshown.length : unshown.lastIndexOf("\n") + 1);
    },

    flush: (): void => showUpTo(unshown.length),

    close(redact: (text: string) => string): Receipt["output"] {
      const omitted = bytes - head.length - tail.length;
      // A secret that the cut divides would no longer be recognised, so the words at the cut go too.
      const text =
        omitted === 0
          ? Buffer.concat([head, tail]).toString()
          : `${dropLastWord(head.toString())}\n[… about ${omitted} bytes omitted …]\n${tail.toString().replace(/^\S*/, "")}`;
      return { sha256: hash.digest("hex"), bytes, excerpt: redact(stripVTControlCharacters(text)) };
    },
  };
}

const dropLastWord = (text: string) =>
  text.slice(0, Math.max(0, text.lastIndexOf(" "), text.lastIndexOf("\n")));
