import { traitsOf } from "../../audit/rule-catalog.js";
import { markdownCode as code } from "../../text/markdown-text.js";
import type { DesignConcern, TestConcern } from "../advisory.js";
import { byRisk, type HardWiring, type SubjectModule } from "../subject.js";
import { isTouched, type AdviceFacts } from "./advice-facts.js";
import type { Concern } from "./concerns.js";
import { SPECIALISTS, type LensFindings } from "./specialist.js";

interface Seam {
  /** What the code does, said of its function. */
  fault: string;
  seam: string;
  /** The doubles that such code forces on its tests. */
  forces?: RegExp;
}

/** The most pressing first. */
const SEAMS: Record<HardWiring["kind"], Seam> = {
  "import-effect": {
    fault: "runs as soon as the module is imported, so no test can use its exports without starting that too",
    seam: "Move the statement to an entry file that nothing imports.",
  },
  singleton: {
    fault: "keeps one instance for the whole process, so its state passes from test to test",
    seam: "Make the constructor public, create the instance at the entry point, and pass it to its users.",
  },
  randomness: {
    fault: "decides by chance, so no test can choose the branch",
    seam: "Take a `random` function as a parameter, with `Math.random` as its default.",
    forces: /Math\.random/,
  },
  clock: {
    fault: "decides by the real clock",
    seam: "Take the present time as a parameter, with `Date.now()` as its default.",
    forces: /Date|timers/i,
  },
  constructed: {
    fault: "builds its own connection",
    seam: "Take the connection as a parameter of the constructor.",
  },
  "static-factory": {
    fault: "fetches its collaborator from a static factory",
    seam: "Take the collaborator as a parameter.",
  },
  io: {
    fault: "mixes its decisions with I/O",
    seam: "Move the decisions into a function that takes the data and returns the result, and leave the I/O around it.",
  },
};

const KINDS = Object.keys(SEAMS);

/** No test can import a module that takes a port or ends the process as it loads. */
const preventsTests = ({ kind, code }: HardWiring) =>
  kind === "import-effect" && /\.listen\(|process\.exit/.test(code);

/** Production code that forces doubles on its tests, and the seam that would free them. */
export function testabilityLens(evidence: AdviceFacts, concerns: readonly Concern[]): LensFindings {
  const wired = evidence.subjects.modules
    .flatMap((module) => {
      const spots = module.hardWired.filter((spot) => isTouched(evidence.scope, module.file, spot));
      return KINDS.flatMap((kind) => {
        const [first, ...others] = spots.filter((spot) => spot.kind === kind);
        return first ? [{ module, first, others, forced: forcedDoubles(evidence, module, first) }] : [];
      });
    })
    // Much code does I/O with good reason. It is a concern once tests are seen to patch around it.
    .filter(({ first, forced }) => first.kind !== "io" || forced.length > 0)
    .sort(
      (a, b) =>
        Number(b.forced.length > 0) - Number(a.forced.length > 0) ||
        KINDS.indexOf(a.first.kind) - KINDS.indexOf(b.first.kind) ||
        byRisk(a.module, b.module),
    );

  const tradeOffs = wired.map(({ module, first, others, forced }): DesignConcern => {
    const alike =
      others.length > 0
        ? ` So ${others.length > 1 ? "do" : "does"} ${others.map((spot) => code(spot.function)).join(", ")}.`
        : "";
    const cost = forced[0] ? ` It forces a double on ${code(forced[0])}.` : "";
    return {
      author: SPECIALISTS.testability,
      text: `${describe(module, first)}${alike}${cost} ${SEAMS[first.kind].seam}`,
      ...(preventsTests(first) && { blocking: true }),
    };
  });

  const audit = concerns.flatMap(({ finding, entry }): TestConcern[] => {
    const cause =
      traitsOf(finding).mayBeForced &&
      wired.find(({ forced }) => forced.includes(`${finding.file}:${finding.line}`));
    return cause
      ? [
          {
            ...entry,
            evidence: describe(cause.module, cause.first),
            recommendation: SEAMS[cause.first.kind].seam,
          },
        ]
      : [];
  });
  return {
    audit,
    tradeOffs,
    notApplicable: { specifications: "This lens names seams; the coverage lens specifies tests." },
  };
}

function describe({ file }: SubjectModule, spot: HardWiring): string {
  const place = code(`${file}:${spot.line}`);
  if (!spot.function) return `${code(spot.code)} (${place}) ${SEAMS[spot.kind].fault}.`;
  const shown = spot.kind === "singleton" ? "" : `: ${code(spot.code)}`;
  return `${code(spot.function)} (${place}) ${SEAMS[spot.kind].fault}${shown}.`;
}

/** The places, as `file:line`, where the module's own tests replace what it reaches for. */
function forcedDoubles({ audit }: AdviceFacts, module: SubjectModule, spot: HardWiring): string[] {
  const names = spot.code
    .replace(/^(await|new) /, "")
    .replace(/\(.*/s, "")
    .toLowerCase()
    .split(".");
  const isFileCall = /^(fs\w*\.|(read|write|append)(File|dir)|exists|mkdir|stat)/.test(spot.code);
  const isProcessCall = /^(exec|spawn|fork)/.test(spot.code);
  const replaces = (target: string) => {
    const words = target.toLowerCase().split(/[^\w$]+/);
    const byKind = (isFileCall && words.includes("fs")) || (isProcessCall && words.includes("child_process"));
    return SEAMS[spot.kind].forces?.test(target) ?? (byKind || names.some((name) => words.includes(name)));
  };
  const files = audit?.files.filter(({ file }) => module.directTests.includes(file)) ?? [];
  return files.flatMap(({ file, doubles }) =>
    doubles.filter(({ target }) => replaces(target)).map(({ line }) => `${file}:${line}`),
  );
}
