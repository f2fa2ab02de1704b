import {
  SOURCE_FILE,
  type SubjectFacts,
  type SubjectModule,
  type SubjectRequest,
} from "@truegreen/core/internal";
import { SourceError } from "../source/parse.js";
import { SourceTree } from "../source/source-tree.js";
import { GapFinder } from "./gaps.js";
import { hardWiringOf, profileOf } from "./hard-wiring.js";
import { Reach } from "./reach.js";
import { Workbench } from "./workbench.js";

/** Source that is not the product: its tooling, its samples, and what a build made of it. */
const NOT_PRODUCT =
  /(^|\/)(\.[^/]+|dist|build|coverage|vendor|examples?|demos?|docs?|website|bench(marks?)?|scripts|playground|migrations|templates?)\/|(^|\/)\.[^/]+$|[.-](config|conf|stories|min|bench|test-d|tst)\.\w+$/;

const MOST_SEARCHED = 30;
const MOST_OBSERVED = 8;

/** Gathers the facts about the production code in scope. */
export function survey(request: SubjectRequest): SubjectFacts {
  const tree = new SourceTree(request.root, request.projectFiles);
  const reach = new Reach(tree, request.testFiles);
  const bench = new Workbench(tree, reach);
  const facts: SubjectFacts = { modules: [], unread: [] };

  for (const file of modulesInScope(request, reach)) {
    const module = bench.module(file);
    if (!module) facts.unread.push({ file, message: whyUnread(tree, file) });
    if (!module || module.declared.length === 0) continue;
    facts.modules.push({
      file,
      tests: reach.testsOf(file),
      directTests: reach.directTestsOf(file),
      functions: profileOf(module.declared),
      hardWired: hardWiringOf(module.source, module.declared),
      gaps: [],
      observations: [],
    });
  }
  if (request.gaps === 0) return facts;

  const survivors = new Set(
    request.proof?.mutants.filter(({ status }) => status === "survived").map(({ file }) => file),
  );
  const share = ({ functions: { logic, orchestration, glue } }: SubjectModule) =>
    logic / (logic + 3 * orchestration + glue + 1);
  const promise = (module: SubjectModule) =>
    2 * Number(survivors.has(module.file)) + Number(module.directTests.length > 0) / 2 + share(module);
  const ranked = facts.modules.toSorted((a, b) => promise(b) - promise(a));
  const tested = ranked.filter(({ tests }) => tests.length > 0).slice(0, MOST_SEARCHED);
  const untested = ranked.filter(({ tests }) => tests.length === 0).slice(0, MOST_OBSERVED);

  let found = 0;
  for (const subject of [...tested, ...untested]) {
    const module = bench.module(subject.file);
    const isUntested = subject.tests.length === 0;
    if (!module || (found >= request.gaps && !isUntested)) continue;
    const finder = new GapFinder(bench, module, request);
    if (found < request.gaps) subject.gaps = finder.gaps();
    if (isUntested) subject.observations = finder.observations();
    found += subject.gaps.filter(({ example }) => example).length;
  }
  return facts;
}

function modulesInScope({ files, testFiles, changedLines }: SubjectRequest, reach: Reach): string[] {
  const named = new Set(files);
  const tests = testFiles.filter((test) => named.has(test));
  const isProduction = (file: string) => SOURCE_FILE.test(file) && !reach.isTestCode(file);
  const all = files.filter(isProduction);
  const product = all.filter((file) => !NOT_PRODUCT.test(file) || reach.directTestsOf(file).length > 0);
  const own = product.length > 0 || changedLines ? product : all;
  const isSubject = (file: string) =>
    isProduction(file) && reach.directTestsOf(file).some((test) => named.has(test));
  const subjects = new Set(tests.length > 0 && !changedLines ? reach.reached().filter(isSubject) : []);
  // A barrel stands for the modules that it passes on.
  for (const file of subjects) {
    if (/^export (\*|\{[^}]*\}) from/m.test(reach.text(file)))
      for (const next of reach.imports(file)) subjects.add(next);
  }
  return [...new Set([...own, ...subjects])].sort();
}

function whyUnread(tree: SourceTree, file: string): string {
  try {
    tree.parse(file);
  } catch (error) {
    if (error instanceof SourceError) return error.message;
  }
  return "The file changed while it was being read.";
}
