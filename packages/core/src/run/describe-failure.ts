import { isOutside } from "../project/paths.js";
import type { Failure } from "./receipt.js";
import type { RunnerError } from "./runner.js";
import { isCompileError, triage } from "./triage.js";

/** How to put what a runner says into the project's terms. */
export interface EventReader {
  /** The project's absolute path. */
  root: string;
  toProjectPath: (file: string) => string;
  /** Takes secrets out of a text. */
  mask: (text: string) => string;
  /** Takes secrets and colour codes out of a text. */
  clean: (text: string) => string;
}

export type FailurePlace = Pick<Failure, "of" | "file" | "line" | "test" | "testId">;

const MOST_FRAMES = 10;
const FRAME = /^\s+at (?:.*? \(|async )?(?:file:\/\/)?((?:\/|[A-Z]:\\).*):(\d+):\d+\)?$/gm;

/** A runner's error as a receipt holds it: with the project's paths, no secrets, and a guess at its cause. */
export function describeFailure(
  place: FailurePlace,
  error: RunnerError & { output?: string | undefined },
  reader: EventReader,
): Failure {
  const { clean, root, toProjectPath } = reader;
  const tidy = (text: string) => clean(text).trim().replaceAll(`${root}/`, "");
  const frames = [...clean(error.stack ?? "").matchAll(FRAME)]
    .map(([, file = "", line]) => ({ file: toProjectPath(file), line: Number(line) }))
    .filter(({ file, line }) => line > 0 && isOwn(file));
  const file = place.file ?? frames[0]?.file;
  const facts = {
    ...place,
    file,
    line: frames.find((frame) => frame.file === file)?.line ?? (place.line || undefined),
    message: tidy(error.message),
    // Not trimmed: a space at the end may be the whole difference.
    expected: error.expected && clean(error.expected),
    actual: error.actual && clean(error.actual),
    stack:
      frames.length > 0
        ? frames.slice(0, MOST_FRAMES).map((frame) => `${frame.file}:${frame.line}`)
        : undefined,
    output: tidy(error.output ?? "") || undefined,
  };
  // Of a file that did not load, Jest gives the kind of error only in the stack.
  const clues = place.of === "file" ? { ...facts, message: `${facts.message}\n${error.stack ?? ""}` } : facts;
  // Code that does not compile never ran, so the frames show only who imported it. The compiler names the file.
  const origin = isCompileError(clues)
    ? (firstNamedFile([error.message, error.stack, error.output].join("\n"), reader) ?? file)
    : frames[0]?.file;
  return { ...facts, ...triage(clues, origin ? (origin === place.file ? "test" : "source") : "unknown") };
}

const isOwn = (file: string) => !isOutside(file) && !file.includes("node_modules/");

const firstNamedFile = (text: string, { clean, root }: EventReader): string | undefined =>
  clean(text)
    .split(`${root}/`)
    .slice(1)
    .map((rest) => /^[^:\n]+?\.\w+(?=[:\s)'"]|$)/.exec(rest)?.[0])
    .find((file) => file !== undefined && isOwn(file));
