import { plain } from "@truegreen/reporters";
import type { ProgressEvent } from "@truegreen/sdk";

type Progress = Extract<ProgressEvent, { type: "progress" }>;

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
/** In a log, a line this often shows that long work is alive. */
const HEARTBEAT_MS = 15_000;

/** Shows events on stderr: one line that redraws on a terminal, and occasional plain lines elsewhere. */
export function createProgress(stream: NodeJS.WriteStream) {
  let phase = { name: "", started: 0 };
  let drawnAt = performance.now();
  let isShowing = false;
  let isMidLine = false;

  function clear(): void {
    if (isShowing) stream.write("\r\x1b[K");
    if (isMidLine) stream.write("\n");
    isShowing = isMidLine = false;
  }

  function show(event: Progress): void {
    const now = performance.now();
    const name = `${event.step} ${event.message}`;
    const isNewPhase = name !== phase.name;
    if (isNewPhase) phase = { name, started: now };
    if (stream.isTTY ? !isNewPhase && now - drawnAt < REDRAW_MS : now - drawnAt < HEARTBEAT_MS) return;
    drawnAt = now;
    clear();
    const line = plain(describe(event, now - phase.started)).replaceAll("\n", " ");
    stream.write(stream.isTTY ? line.slice(0, (stream.columns || 80) - 1) : `${line}\n`);
    isShowing = stream.isTTY;
  }

  function onEvent(event: ProgressEvent): void {
    if (event.type === "progress") {
      show(event);
      return;
    }
    if (event.type === "notice" || isShowing) clear();
    const text = event.type === "notice" ? `${plain(event.message)}\n` : event.text;
    stream.write(text);
    isMidLine = !text.endsWith("\n");
  }

  return { onEvent, clear };
}

function describe({ message, done, total }: Progress, elapsedMs: number): string {
  if (done === undefined || !total) return `${message}…`;
  const filled = Math.round(BAR_WIDTH * Math.min(1, done / total));
  const secondsLeft = Math.ceil(((elapsedMs / done) * (total - done)) / 1000);
  const left = done > 0 && elapsedMs > 1000 && secondsLeft > 0 ? `, about ${secondsLeft} s left` : "";
  return `${message} ${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}${left}`;
}
