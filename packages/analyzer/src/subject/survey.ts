import { byRisk, type SubjectFacts, type SubjectModule, type SubjectRequest } from "@truegreen/core/advisory";
import { SOURCE_FILE } from "@truegreen/core/project";
import { SourceError } from "../source/parse.js";
import { SourceTree } from "../source/source-tree.js";
import { GapFinder } from "./gaps.js";
import { hardWiringOf } from "./hard-wiring.js";
import { Modules } from "./modules.js";
import { profileOf } from "./profile.js";
import { Reach } from "./reach.js";
import { isTryout, riskOf } from "./risk.js";

const MOST_SEARCHED = 30;
const MOST_OBSERVED = 8;

/** Gathers the facts about the production code in scope. */
export function survey(request: SubjectRequest): SubjectFacts {
  const tree = new SourceTree(request.root, request.projectFiles);
  const reach = new Reach(tree, request.testFiles);
  const modules = new Modules(tree, reach);
  const facts: SubjectFacts = { modules: [], unread: [] };

  for (const file of modulesInScope(request, reach)) {
    const module = modules.module(file);
    if (!module) facts.unread.push({ file, message: whyUnread(tree, file) });
    if (!module || module.declared.length === 0) continue;
    facts.modules.push({
      file,
      tests: reach.testsOf(file),
      directTests: reach.directTestsOf(file),
      functions: profileOf(module.declared),
      risk: riskOf(module, reach),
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
  const highest = Math.max(1, ...facts.modules.map(({ risk = 0 }) => risk));
  const promise = (module: SubjectModule) =>
    2 * Number(survivors.has(module.file)) +
    Number(module.directTests.length > 0) / 2 +
    share(module) +
    (module.risk ?? 0) / highest;
  const tested = facts.modules
    .filter(({ tests }) => tests.length > 0)
    .sort((a, b) => promise(b) - promise(a));
  const untested = facts.modules.filter(({ tests }) => tests.length === 0).sort(byRisk);
  const finderOf = ({ file }: SubjectModule) => {
    const module = modules.module(file);
    return module && new GapFinder(modules, module, request);
  };

  for (const subject of untested.slice(0, MOST_OBSERVED))
    Object.assign(subject, finderOf(subject)?.firstTests());
  let found = 0;
  for (const subject of tested.slice(0, MOST_SEARCHED)) {
    if (found >= request.gaps) break;
    subject.gaps = finderOf(subject)?.gaps() ?? [];
    found += subject.gaps.filter(({ example }) => example).length;
  }
  return facts;
}

function modulesInScope(
  { files, testFiles, sideFiles, changedLines }: SubjectRequest,
  reach: Reach,
): string[] {
  const named = new Set(files);
  const side = new Set(sideFiles);
  const tests = testFiles.filter((test) => named.has(test));
  const isProduction = (file: string) => SOURCE_FILE.test(file) && !reach.isTestCode(file);
  const all = files.filter(isProduction);
  const product = all.filter(
    (file) => !(side.has(file) || isTryout(file, reach)) || reach.directTestsOf(file).length > 0,
  );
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
