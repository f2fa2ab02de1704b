import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { filesOf, isParallel, testsIn, type Mocha } from "../mocha-internals.js";

export interface Survey {
  /** In the order in which Mocha loads them. */
  files: {
    file: string;
    hasTests: boolean;
    /** Whether other files may count on it, so that it must load with each of them. */
    isShared: boolean;
  }[];
  /** Whether several files may be proven at once. */
  isParallel: boolean;
}

export const readSurvey = (surveyFile: string) => JSON.parse(readFileSync(surveyFile, "utf8")) as Survey;

const { cache } = createRequire(import.meta.url);

/** Loads each file once, to learn which of them set something up for the others. */
export async function survey(mocha: Mocha, surveyFile: string): Promise<void> {
  const { all, specs } = filesOf(mocha);
  const found: Survey = {
    // A file that ends this process, or does not load, is left for its own rounds to explain.
    files: [...new Set(all)].map((file) => ({ file, hasTests: true, isShared: false })),
    // Each process runs the global set-up for itself.
    isParallel: isParallel(mocha) && !mocha.options.globalSetup?.length,
  };
  process.once("exit", () => writeFileSync(surveyFile, JSON.stringify(found)));
  if (isParallel(mocha) || found.files.length === 1) return;

  for (const entry of found.files) {
    const [tests, state] = [testsIn(mocha.suite).length, sharedState(mocha)];
    mocha.files = [entry.file];
    try {
      await mocha.loadFilesAsync();
    } catch {
      continue;
    }
    entry.hasTests = testsIn(mocha.suite).length > tests;
    entry.isShared = !entry.hasTests || !specs.includes(entry.file) || sharedState(mocha) !== state;
  }
}

/** Mocha puts its own globals in place as the first file loads. */
const MOCHA_GLOBAL =
  /^(x?(describe|context|it|specify)|(before|after)(Each)?|suite(Setup|Teardown)?|test|setup|teardown|run)$/;

/** What one file can change for the others: top-level hooks, globals, variables, and Chai's `should` and plug-ins. */
function sharedState({ suite }: Mocha): string {
  const hooks = [suite._beforeAll, suite._beforeEach, suite._afterEach, suite._afterAll].flat();
  const chais = Object.entries(cache).filter(([file]) =>
    /[\\/]node_modules[\\/]chai[\\/]\w+\.js$/.test(file),
  );
  return JSON.stringify([
    hooks.length,
    Object.keys(globalThis).filter((name) => !MOCHA_GLOBAL.test(name)),
    process.env,
    Object.getOwnPropertyNames(Object.prototype),
    chais.map(([, chai]) => {
      const { Assertion } = Object(chai?.exports) as { Assertion?: { prototype: object } };
      return Object.getOwnPropertyNames(Assertion?.prototype ?? {});
    }),
  ]);
}
