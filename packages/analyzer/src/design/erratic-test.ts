import { groupBy } from "@truegreen/core/text";
import { ts } from "ts-morph";
import type { Call, Test, TestFile } from "../model/model.js";
import { someSource, type Value } from "../model/value.js";
import type { Report, Rule } from "../rules/rule.js";
import { contains } from "../source/syntax.js";
import { fixedPathsOf } from "./fixed-paths.js";
import { sharedCollections } from "./shared-collections.js";
import { sharedState } from "./shared-state.js";
import { code, libraryCalls, ownAssertions, runningTests } from "./test-parts.js";

type Hazard = Omit<Report, "tests" | "at"> & { at: ts.Node };
type Detector = (test: Test, file: TestFile) => Hazard[];

const numberOf = (value: Value | undefined) =>
  typeof value?.thing.literal === "number" ? value.thing.literal : undefined;
const isGlobalCall = (call: Call | undefined, pattern: RegExp) =>
  call?.target === "library" && pattern.test(call.path.join("."));
const CONTROLS_TIME = /useFakeTimers|timers\.enable|FakeTimers|setSystemTime|spyOn\((Date|performance)/;

/** A shorter wait only lets the event loop turn. */
const SHORTEST_SLEEP_MS = 20;

const sleeps: Detector = (test) =>
  libraryCalls(test).flatMap(({ name, args, site, phase }) => {
    const delay = name === "setTimeout" ? (numberOf(args[1]) ?? numberOf(args[0])) : undefined;
    if (phase !== "test" || delay === undefined || delay < SHORTEST_SLEEP_MS) return [];
    const statement = ts.findAncestor(
      site,
      (node) => ts.isExpressionStatement(node) && ts.isAwaitExpression(node.expression),
    );
    const isPause =
      statement &&
      statement.parent === test.body?.body &&
      /^await (new Promise|[\w.]*(sleep|delay|wait|pause|timeout)\w*\(\d)/i.test(statement.getText());
    const isOnlyPause = isPause && statement.getText().length < 100;
    const next =
      isOnlyPause &&
      test.assertions.some(
        (assertion) => assertion.site.pos >= statement.end && contains(test.node, assertion.site),
      );
    if (!next) return [];
    const fix = "Wait for the event or the condition itself, or advance a fake clock.";
    return [
      {
        at: statement,
        message: "The test sleeps for a fixed time before it asserts.",
        fix,
        details: { cause: "sleep" },
      },
    ];
  });

const fixedPorts: Detector = (test) =>
  test.calls.flatMap(({ name, target, args: [first], site }) => {
    const port =
      name === "listen" && target !== "double"
        ? (numberOf(first) ?? numberOf(first?.thing.members?.get("port")))
        : undefined;
    if (!port || port < 1024 || port > 65535) return [];
    const fix = "Listen on port 0, and read the port that was given.";
    return [
      {
        at: site,
        message: `It listens on the fixed port ${port}, which a parallel run or another program may hold.`,
        fix,
        details: { cause: "fixed-port" },
      },
    ];
  });

const fixedPaths: Detector = (test, file) =>
  fixedPathsOf(test, file).map(({ call: { site, target, name }, path }) => ({
    at: site,
    message: `${target === "production" ? `It has \`${name}\` write` : "It writes"} to the fixed path \`${path}\`, which every run on the machine shares.`,
    fix: "Write inside a folder made by `mkdtemp`, and remove it afterwards.",
    details: { cause: "fixed-path" },
  }));

/** A bound this wide is only a timeout. */
const LOOSE_BOUND_MS = 5000;

const timings: Detector = (test) =>
  ownAssertions(test).flatMap(({ matcher, actual, expected, site }) => {
    const bound = numberOf(expected[0]) ?? Infinity;
    if (!matcher.startsWith("toBeLessThan") || !actual || bound >= LOOSE_BOUND_MS) return [];
    const readings = new Set<ts.Node>();
    const collect = (value: Value, depth: number) => {
      if (value.call && isGlobalCall(value.call, /^(Date|performance)\.now$/)) readings.add(value.call.node);
      else if (!value.call && depth < 5)
        for (const source of [...value.from, ...(value.within ? [value.within] : [])])
          collect(source, depth + 1);
    };
    collect(actual, 0);
    if (readings.size < 2) return [];
    const fix = "Move the measurement to a benchmark, or count the work done instead of timing it.";
    return [
      {
        at: site,
        message: "It asserts an upper bound on real elapsed time, which a busy machine will break.",
        fix,
        details: { cause: "real-clock" },
      },
    ];
  });

const chance: Detector = (test, file) => {
  const draws = libraryCalls(test).filter(
    (call) =>
      isGlobalCall(call, /^Math\.random$/) &&
      !/^\.toString\(/.test(file.source.text.slice(call.site.end, call.site.end + 12)),
  );
  const draw = draws.find((one) =>
    test.assertions.some(({ actual }) => actual && someSource(actual, ({ call }) => call === one)),
  );
  if (!draw) return [];
  const message = `What is asserted depends on ${code(draw.site)}, so a failure may not come again.`;
  return [
    {
      at: draw.site,
      message,
      fix: "Use fixed values, or a generator with a seed.",
      confidence: "medium",
      details: { cause: "randomness" },
    },
  ];
};

const leaks: Detector = (test, { source }) =>
  test.calls.flatMap(({ name, target, site, direct }) => {
    const isOpen =
      name === "listen"
        ? target === "library" && !/close|stop|destroy|unref/i.test(source.text)
        : name === "setInterval" && target === "library" && !/clearInterval|unref|Timers/.test(source.text);
    if (!direct || !isOpen) return [];
    const fix = "Release it in a teardown that also runs after a failure.";
    return [
      {
        at: site,
        message: `${code(site, 40)} is never released, and outlives the test.`,
        fix,
        details: { cause: "leak" },
      },
    ];
  });

export const erraticTest: Rule = function* (file) {
  yield* sharedState(file);
  yield* sharedCollections(file);
  const ofTime = CONTROLS_TIME.test(file.source.text) ? [] : [sleeps, timings];
  const detectors = [...ofTime, fixedPorts, fixedPaths, chance, leaks];
  const found = runningTests(file).flatMap((test) =>
    detectors.flatMap((detect) => detect(test, file)).map((hazard) => ({ hazard, test })),
  );
  for (const group of groupBy(found, ({ hazard }) => hazard.at).values()) {
    yield { ...group[0].hazard, tests: [...new Set(group.map(({ test }) => test))] };
  }
};
