import { closeSync, openSync, readSync, statSync } from "node:fs";

/** Gives a function that returns the whole lines which other processes have added to a file since its last call. */
export function followLines(file: string): () => string[] {
  let bytesRead = 0;
  return () => {
    const unread = (statSync(file, { throwIfNoEntry: false })?.size ?? 0) - bytesRead;
    if (unread <= 0) return [];
    const buffer = Buffer.allocUnsafe(unread);
    const descriptor = openSync(file, "r");
    const size = readSync(descriptor, buffer, 0, unread, bytesRead);
    closeSync(descriptor);
    const whole = buffer.subarray(0, size).lastIndexOf("\n") + 1;
    bytesRead += whole;
    return buffer.toString("utf8", 0, whole).split("\n").slice(0, -1);
  };
}
