import type { TestId } from "../project/test-id.js";
import { byPlace, groupBy, unique } from "../text/lists.js";
import { describeFailure, type EventReader, type FailurePlace } from "./describe-failure.js";
import type { Blocker, Failure, Note, Receipt, TestResult } from "./receipt.js";
import type { RunnerError, RunnerEvent } from "./runner.js";

/** What the runners of one command reported, in the project's terms. */
export interface RunnerReport {
  runners: Receipt["runners"];
  tests: TestResult[];
  failures: Failure[];
  blockers: Blocker[];
  warnings: Note[];
  planned: string[];
  leftOut: string[];
  /** The runners' own non-zero exit codes, which a script may have discarded. */
  badExits: { runner: string; code: number }[];
}

type EventOf<Type> = Extract<RunnerEvent, { type: Type }>;

const ofType = <Type extends RunnerEvent["type"]>(events: readonly RunnerEvent[], type: Type) =>
  events.filter((event): event is EventOf<Type> => event.type === type);

/** Reads each runner process's log. A process with no end, or a file that never finished, was cut short. */
export function readEvents(logs: readonly RunnerEvent[][], reader: EventReader): RunnerReport {
  const { toProjectPath: relative, mask } = reader;
  const idOf = ({ file, line, name, suites, project }: EventOf<"test">): TestId => {
    return {
      file: relative(file),
      line: line || undefined,
      name: mask(name),
      suites: suites.map(mask),
      project,
    };
  };
  const events = logs.flat();
  const titleOf = (file = "", name = "") => `${file}\0${name}`;
  const failed = ofType(events, "test").filter(({ status }) => status === "failed");
  const namesakes = groupBy(failed, ({ file, name }) => titleOf(relative(file), mask(name)));
  const printed = groupBy(ofType(events, "output"), ({ file, name = "" }) =>
    titleOf(relative(file), mask(name)),
  );
  const failure = (place: FailurePlace, error: RunnerError) => {
    const title = titleOf(place.file, place.test);
    const isAlone = (namesakes.get(title)?.length ?? 0) < 2;
    const own = printed.get(title)?.findLast(({ line }) => isAlone || line === place.line);
    const output = own ?? printed.get(titleOf(place.file))?.at(-1);
    return describeFailure(place, { ...error, output: output?.text }, reader);
  };
  const plans = ofType(events, "plan");
  const planned = new Set(plans.flatMap(({ files }) => files.map(relative)));
  const abandoned = new Set(logs.filter(hasBailed).flatMap(unfinishedFiles).map(relative));

  const failures = [
    ...failed.flatMap((test) => {
      if (!test.error) return [];
      const testId = idOf(test);
      return failure(
        { of: "test", file: testId.file, line: testId.line, test: testId.name, testId },
        test.error,
      );
    }),
    ...ofType(events, "failure").map(({ of, file, line, error }) =>
      failure({ of, file: file && relative(file), line }, error),
    ),
    ...cutShort(logs).map(({ file, message }) =>
      failure({ of: "cut-short", file: file && relative(file) }, { message }),
    ),
  ];

  return {
    runners: unique(
      ofType(events, "start").map(({ runner, version, node, evidence }) => ({
        name: runner,
        version,
        node,
        evidence,
      })),
    ),
    tests: ofType(events, "test")
      .map((test) => ({
        ...idOf(test),
        ...(test.expectedToFail && test.status === "passed"
          ? { status: "todo" as const, expectedToFail: true as const }
          : { status: test.status }),
        durationMs: Math.max(0, Math.round(test.durationMs)),
        retries: test.retries && test.retries > 0 ? test.retries : undefined,
      }))
      .sort(byPlace),
    failures: unique(failures).sort(byPlace),
    blockers: [...ofType(events, "unsupported"), ...ofType(events, "incomplete")].map(
      ({ type, message, hint }) => ({
        code: type === "incomplete" ? type : "unsupported-runner",
        message,
        hint,
      }),
    ),
    warnings: unique(ofType(events, "warning").map(({ code, message }) => ({ code, message }))),
    planned: [...planned].filter((file) => !abandoned.has(file)),
    leftOut: plans.flatMap(({ leftOut = [] }) => leftOut.map(relative)).filter((file) => !planned.has(file)),
    badExits: logs.flatMap((log) => {
      const code = ofType(log, "exit").at(-1)?.code;
      return code ? [{ runner: ofType(log, "start")[0]?.runner ?? "The runner", code }] : [];
    }),
  };
}

/** Only a failure is a reason to stop early. */
const hasBailed = (log: readonly RunnerEvent[]) =>
  ofType(log, "end").some(({ bailed }) => bailed) &&
  log.some((event) => event.type === "failure" || (event.type === "test" && event.status === "failed"));

function unfinishedFiles(log: readonly RunnerEvent[]): string[] {
  const finished = new Set(ofType(log, "file-end").map(({ file }) => file));
  return ofType(log, "plan").flatMap(({ files }) => files.filter((file) => !finished.has(file)));
}

function cutShort(logs: readonly RunnerEvent[][]): { file?: string; message: string }[] {
  const finished = new Set(ofType(logs.flat(), "file-end").map(({ file }) => file));
  return logs.flatMap((log) => {
    if (hasBailed(log)) return [];
    const exit = ofType(log, "exit").at(-1);
    const isEnded = exit !== undefined && ofType(log, "end").length > 0;
    const unfinished = unfinishedFiles(log).filter((file) => !isEnded || !finished.has(file));
    if (isEnded) {
      // A process of its own, where it has one, says more about why the file did not finish.
      const isElsewhere = (file: string) =>
        logs.some(
          (other) =>
            other !== log &&
            ofType(other, "plan").some(({ files }) => files.includes(file)) &&
            !endedWell(other),
        );
      return unfinished
        .filter((file) => !isElsewhere(file))
        .map((file) => ({ file, message: "The file never finished." }));
    }
    const runner = ofType(log, "start")[0]?.runner ?? "The runner";
    const how = exit ? `exited with code ${exit.code}` : "was killed";
    const left = unfinished.length > 1 ? ` ${unfinished.length} files did not finish.` : "";
    const message = `${runner} ${how} before the end of its run.${left}`;
    return [{ file: unfinished.length === 1 ? unfinished[0] : undefined, message }];
  });
}

const endedWell = (log: readonly RunnerEvent[]) =>
  ofType(log, "end").length > 0 && ofType(log, "exit").length > 0;
