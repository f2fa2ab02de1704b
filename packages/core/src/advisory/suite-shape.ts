import type { Layer } from "../audit/analyzer.js";
import { plural } from "../text/shown-text.js";
import {
  LAYERS,
  problemIf,
  SHAPE_FOR,
  type Architecture,
  type Shape,
  type SuiteProblem,
  type SuiteShape,
} from "./design.js";

export interface LayeredTest {
  file: string;
  line: number;
  name: string;
  layer: Layer;
  /** Absent where the test did not run. */
  durationMs?: number;
  /** True where it uses a real network, database or process. */
  realIo?: boolean;
}

/** The production code's functions, counted by what they mostly do. */
export interface CodeProfile {
  /** They branch, loop or calculate. */
  logic: number;
  /** They await several collaborators in turn. */
  orchestration: number;
  /** They pass values on, render, or handle a request. */
  glue: number;
  /** Pages and documents, counted in files. */
  content: number;
}

const FEWEST_TESTS = 10;
const FEWEST_FUNCTIONS = 10;
/** A layer with less than this share of the tests is as good as empty. */
const THIN = 0.1;

/** What the code is mostly made of, or undefined where there is too little to tell. */
export function judgeArchitecture(code: CodeProfile): { kind: Architecture; signal: string } | undefined {
  const functions = code.logic + code.orchestration + code.glue;
  const most = (count: number, does: string) => `${count} of ${functions} functions ${does}`;
  if (code.content >= FEWEST_FUNCTIONS && code.content > 3 * functions) {
    return {
      kind: "static-content",
      signal: `${code.content} pages beside ${plural(functions, "function")}`,
    };
  }
  if (functions < FEWEST_FUNCTIONS) return undefined;
  if (code.orchestration > code.logic && code.orchestration >= functions / 4) {
    return { kind: "orchestration", signal: most(code.orchestration, "await several collaborators") };
  }
  return code.logic >= functions / 3
    ? { kind: "rich-logic", signal: most(code.logic, "branch or calculate") }
    : { kind: "thin-glue", signal: most(code.glue, "only pass values on, render or route") };
}

/** The suite's shape, and what is wrong with it. It prescribes no ratio. */
export function judgeShape(
  tests: readonly LayeredTest[],
  architecture?: { kind: Architecture; signal: string },
): SuiteShape {
  const layers = LAYERS.map((layer) => {
    const own = tests.filter((test) => test.layer === layer);
    const times = own.flatMap(({ durationMs }) => durationMs ?? []);
    return { layer, tests: own.length, durationMs: times.length > 0 ? times.reduce((a, b) => a + b) : null };
  });
  const shape = shapeOf(tests);
  const called = architecture ? { ...architecture, callsFor: SHAPE_FOR[architecture.kind] } : null;
  const pathologies = [...misshapen(shape, called), ...cupcake(tests), ...misplaced(tests)];
  return { layers, shape, architecture: called, pathologies };
}

function shapeOf(tests: readonly LayeredTest[]): Shape | null {
  if (tests.length < FEWEST_TESTS) return null;
  const share = (layer: Layer) => tests.filter((test) => test.layer === layer).length / tests.length;
  const [bottom, top] = [share("unit"), share("e2e")];
  const middle = 1 - bottom - top;
  if (Math.max(bottom, middle, top) - Math.min(bottom, middle, top) < THIN) return "flat";
  if (middle < THIN && Math.min(bottom, top) > 2 * THIN) return "hourglass";
  if (top > bottom && top > middle) return "ice-cream-cone";
  if (bottom >= middle) return "pyramid";
  return bottom < 2 * THIN && share("component") < THIN ? "diamond" : "trophy";
}

function misshapen(shape: Shape | null, architecture: SuiteShape["architecture"]): SuiteProblem[] {
  const problem = (name: string, message: string, remedy: string) => [
    { name, message, remedy, examples: [] },
  ];
  if (!shape || architecture?.kind === "static-content") return [];
  if (shape === "ice-cream-cone") {
    const message =
      "End-to-end tests outnumber those of every lower layer, so failures are slow to come and to place.";
    return problem(
      shape,
      message,
      "Keep one end-to-end test for each critical journey, and move the rest down.",
    );
  }
  if (shape === "hourglass") {
    const message =
      "There is almost nothing between the unit and the end-to-end tests, so only the slowest see wiring faults.";
    return problem(
      shape,
      message,
      "Test each boundary with its real collaborator, then drop the end-to-end tests that repeat it.",
    );
  }
  // A trophy and a diamond both put their weight in the middle, and either serves for the other.
  if (!architecture || shape === "flat" || (shape === "pyramid") === (architecture.callsFor === "pyramid"))
    return [];
  return problem(
    "shape-mismatch",
    `The suite is a ${shape}, but ${architecture.signal}, which calls for a ${architecture.callsFor}.`,
    shape === "pyramid"
      ? "Such code fails where its parts meet: test those parts together, with real collaborators."
      : "Test the rules directly, at unit level, where each case is cheap.",
  );
}

const example = ({ file, line, name }: LayeredTest) => ({ file, line, note: name });

/** A shorter title, such as "works", says too little to show that two tests check the same thing. */
const FEWEST_WORDS = 4;
const FEWEST_REPEATS = 3;

function cupcake(tests: readonly LayeredTest[]): SuiteProblem[] {
  const claim = ({ name }: LayeredTest) => name.toLowerCase().replace(/^(should|it) /, "");
  const below = new Set(tests.filter(({ layer }) => layer !== "e2e").map(claim));
  const repeats = tests.filter(
    (test) => test.layer === "e2e" && claim(test).split(" ").length >= FEWEST_WORDS && below.has(claim(test)),
  );
  return problemIf({
    name: "cupcake",
    message: `${repeats.length} end-to-end tests repeat the claim of a test at a lower layer.`,
    remedy: "Keep each claim at the lowest layer that can verify it.",
    examples: repeats.length >= FEWEST_REPEATS ? repeats.map(example) : [],
  });
}

const LOGIC = /\b(calculat|comput|round(s|ed|ing)\b(?![- ]trip)|pars(es|ing)\b|converts\b|formula)/i;
const EDGE_CASE =
  /\b(too (long|short|large|small|many)|(max|min)(imum)? length|negative|boundary|special characters|whitespace|leap year|off.by.one|malformed|invalid (email|date|format|phone|number))\b/i;

function misplaced(tests: readonly LayeredTest[]): SuiteProblem[] {
  const atTop = tests.filter(({ layer }) => layer === "e2e");
  const logic = atTop.filter(({ name }) => LOGIC.test(name));
  const edges = atTop.filter(({ name }) => !LOGIC.test(name) && EDGE_CASE.test(name));
  const io = tests.filter(({ layer, realIo }) => layer === "unit" && realIo);
  return [
    ...problemIf({
      name: "logic-through-ui",
      message: `A calculation is checked through the whole application, in ${plural(logic.length, "test")}.`,
      remedy: "Call the function that calculates, in a unit test.",
      examples: logic.map(example),
    }),
    ...problemIf({
      name: "e2e-edge-case",
      message: `The whole application is driven for one edge case, in ${plural(edges.length, "test")}.`,
      remedy: "Move each edge case to the layer that holds its rule.",
      examples: edges.map(example),
    }),
    ...problemIf({
      name: "io-in-unit-test",
      message: `Real I/O is done at unit level, in ${plural(io.length, "test")}.`,
      remedy: "Double the boundary, and move the I/O to an integration test.",
      examples: io.map(example),
    }),
  ];
}
