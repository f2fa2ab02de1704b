import path from "node:path";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { lastPrinted, type EventLog } from "@truegreen/runner-kit";
import { isFileEvent, type TestEvent } from "./tests-stream.js";

/** The starter relays what each file prints, in order with its results. So a failure gets what came before it. */
export function reportOutput(stream: Readable, log: EventLog): void {
  const printed = new Map<string, string>();
  const keep = ({ file, message }: { file: string; message: string }) =>
    printed.set(path.resolve(file), lastPrinted((printed.get(path.resolve(file)) ?? "") + message));
  stream.on("test:stdout", keep).on("test:stderr", keep);
  stream.on("test:fail", (event: TestEvent) => {
    const file = event.file?.startsWith("file:") ? fileURLToPath(event.file) : (event.file ?? "");
    const text = printed.get(file);
    const test = isFileEvent(event) ? {} : { name: event.name, line: event.line };
    if (text) log({ type: "output", file, ...test, text });
  });
}
