import { markdownCode as code } from "../../text/markdown-text.js";
import type { Characterization, Specification, TestConcern } from "../advisory.js";
import { byRisk, type Example, type Gap, type SubjectModule } from "../subject.js";
import { isTouched, type AdviceFacts } from "./advice-facts.js";
import type { LensFindings } from "./specialist.js";

const MARKING =
  'Put them under `describe("characterization: current behavior, not verified as correct")`, and end each title in `(characterization)`.';

/** From the surest to the least sure. */
const BASES: Record<Gap["basis"], (change: string) => string> = {
  proof: (change) => `The proof shows that the suite stays green if ${change}.`,
  replay: (change) => `No test takes this path, so the suite stays green if ${change}.`,
  unreached: (change) => `No test leads to this function, so the suite stays green if ${change}.`,
  unmentioned: (change) =>
    `No test holds the text or number on this path, so the suite probably stays green if ${change}.`,
  "own-tests": (change) =>
    `The module's own tests never take this path, so the suite probably stays green if ${change}.`,
};

/** Behaviors that no test checks. `fixed` holds the modules that a bug fix in the change touched. */
export function coverageLens(evidence: AdviceFacts, most: number, fixed: ReadonlySet<string>): LensFindings {
  const modules = evidence.subjects.modules.toSorted(byRisk);
  const sureness = Object.keys(BASES);
  const doubtOf = ({ module, gap, turn }: { module: SubjectModule; gap: Gap; turn: number }) => {
    // A module with no test at all gets a place, even if no call of it could be worked out.
    if (module.tests.length === 0 && turn === 0) return 0;
    return gap.example ? Math.floor(sureness.indexOf(gap.basis) / 3) : 2;
  };
  // The modules take turns for the places in the plan, and those that get one are then put in order of risk.
  const ranked = modules
    .flatMap((module) => module.gaps.map((gap, turn) => ({ module, gap, turn })))
    // A plain call of untested code is pinned as a characterization instead.
    .filter(
      ({ module, gap }) =>
        module.observations.length === 0 || gap.kind === "boundary" || gap.kind === "error-path",
    )
    .map((entry) => ({
      ...entry,
      doubt: doubtOf(entry),
    }))
    .sort(
      (a, b) =>
        a.doubt - b.doubt ||
        Number(b.gap.basis === "proof") - Number(a.gap.basis === "proof") ||
        a.turn - b.turn,
    );
  const specifications = ranked
    .slice(0, most)
    .sort(
      (a, b) =>
        Number(a.module.tests.length > 0) - Number(b.module.tests.length > 0) || byRisk(a.module, b.module),
    )
    .map(({ module, gap }) => specify(module, gap, fixed.has(module.file)));
  const hasUntested = modules.some(({ tests }) => tests.length === 0);
  return {
    audit: missedClaims(evidence),
    specifications: specifications.sort(
      (a, b) => Number(b.scope === "regression") - Number(a.scope === "regression"),
    ),
    characterizations: modules.flatMap(characterize),
    notApplicable: hasUntested ? {} : { characterizations: "Every module in scope is reached by a test." },
  };
}

function outcomeOf({ result, isAsync }: Example): string {
  if ("throws" in result) {
    return `${isAsync ? "rejects with" : "throws"} ${code(result.throws)} with the message ${code(JSON.stringify(result.message))}`;
  }
  const like = result.like ? "an object with the properties " : "";
  return `${isAsync ? "resolves to" : "returns"} ${like}${code(result.returns)}`;
}

const effectsOf = ({ effects }: Example) =>
  effects.map(({ read, value }) => `${code(read)} equals ${code(value)}`).join(", and ");

/** What a call does, in brief: its effect where it returns nothing. */
function gistOf(example: Example): string {
  const returnsNothing = "returns" in example.result && example.result.returns === "undefined";
  return returnsNothing && example.effects.length > 0
    ? `leaves ${effectsOf(example).replaceAll(" equals ", " at ")}`
    : outcomeOf(example);
}

function importOf({ entry: { name, exported } }: Example, file: string): string {
  if (exported === "*") return `${code(file)} as ${code(name)}`;
  if (exported === "default") return `the default export of ${code(file)} as ${code(name)}`;
  return `${code(exported === name ? name : `${exported} as ${name}`)} from ${code(file)}`;
}

const calleeOf = ({ call }: Example) => call.replace(/\(.*/s, "");

const LONGEST_GIST = 70;

/** The gist, with a long value cut short: the assertion has it whole. */
function briefOf(example: Example): string {
  const gist = gistOf(example);
  if (gist.length <= LONGEST_GIST) return gist;
  const { result, effects } = example;
  if ("throws" in result) return `refuses its input with ${code(result.throws)}`;
  if (result.returns === "undefined") return `changes ${effects.map(({ read }) => code(read)).join(", ")}`;
  return `gives ${code(result.returns.replace(/^(.{20,45}[^ ]) .+/s, "$1 …"))}`;
}

function specify(module: SubjectModule, gap: Gap, isFix: boolean): Specification {
  const { example, reading, home } = gap;
  const place = home ? `In ${code(home)}` : "In a new test file";
  // A bare name in a condition need not hold a boolean.
  const situation = /^`[\w$?.]+` is (true|false)$/.test(gap.situation)
    ? gap.situation.replace(/true$/, "truthy").replace(/false$/, "falsy")
    : gap.situation;
  const when = situation && ` when ${situation}`;
  const change = gap.kind === "mutant" ? `line ${gap.line} is changed: ${code(gap.change)}` : gap.change;
  const shared = {
    scope: isFix ? "regression" : gap.kind === "boundary" || gap.kind === "error-path" ? "edge" : "unit",
    source: { file: module.file, line: gap.line },
    notes: `${BASES[gap.basis](change)} The result is what the source gives today; check that it is the one you want.`,
  } as const;
  if (!example) {
    const { call = gap.function, given = [], outcome = "" } = reading ?? {};
    return {
      ...shared,
      behavior: `${code(gap.function)} ${when ? outcome.replace(/ an error whose.*/, " an error") + when : "gives its result, which no test checks"}`,
      setup:
        given.length > 0
          ? `${place}, arrange for ${code(gap.function)} of ${code(module.file)} that ${given.join("; ")}.`
          : `${place}, set up ${code(gap.function)} of ${code(module.file)} with its real collaborators.`,
      action: code(call),
      assertion: `It ${outcome}.`,
    };
  }
  const brief = briefOf(example);
  const isOwnCall = calleeOf(example).endsWith(gap.function.replace(/.*[. ]/, ""));
  const situated = isOwnCall
    ? `${code(gap.function)} ${brief}${when}`
    : `${code(calleeOf(example))} ${brief}${when} in ${code(gap.function)}`;
  const whole =
    gap.kind === "mutant"
      ? `${code(calleeOf(example))} ${brief}, and no test notices ${code(gap.change)}`
      : `${code(gap.function)}, which no test checks, ${brief}`;
  const arrange = example.arrange.length > 0 ? ` Then: ${code(example.arrange.join(" "))}` : "";
  return {
    ...shared,
    behavior: when ? situated : whole,
    setup: `${place}, import ${importOf(example, module.file)}.${arrange}`,
    action: code(example.call),
    assertion: `It ${outcomeOf(example)}.${example.effects.length > 0 ? ` Afterwards ${effectsOf(example)}.` : ""}`,
  };
}

const characterize = ({ file, observations }: SubjectModule): Characterization[] =>
  observations.map(({ function: name, line, examples }) => ({
    target: `${code(name)} in ${code(`${file}:${line}`)}`,
    rationale: "No test leads to this module, so any change to it goes unseen.",
    observed: examples.map(
      (example) => `${code([...example.arrange, example.call].join(" "))} ${gistOf(example)}`,
    ),
    marking: MARKING,
  }));

/** Tests that run a function, and stay green when all that it does is taken away. */
function missedClaims({ proof, scope, tests, audit }: AdviceFacts): TestConcern[] {
  const unchecked = proof?.functions.filter(({ verdict }) => verdict === "pseudo-tested") ?? [];
  return unchecked.flatMap(({ name, file, line, reachedBy }): TestConcern[] => {
    const test = reachedBy.find((candidate) => tests.includes(candidate.file));
    const span = audit?.files
      .find((entry) => entry.file === test?.file)
      ?.tests.find((entry) => entry.line === test?.line);
    if (!test || !isTouched(scope, test.file, span ?? test)) return [];
    return [
      {
        severity: "Advisory",
        file: test.file,
        line: test.line,
        test: test.name,
        preExisting: false,
        principles: ["self-checking"],
        evidence: `It runs ${code(name)} (${code(`${file}:${line}`)}), yet no test fails when that function's body is emptied.`,
        recommendation: `Rewrite it to assert on what ${code(name)} returns or changes.`,
      },
    ];
  });
}
