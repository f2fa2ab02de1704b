import type { Example, Gap, SubjectModule, SubjectRequest } from "@truegreen/core/advisory";
import { ts } from "ts-morph";
import type { Declared } from "./declarations.js";
import { explore } from "./evaluate/explore.js";
import type { Realm } from "./evaluate/realm.js";
import { runTrials, type Evaluation } from "./evaluate/trials.js";
import type { Module, Modules } from "./modules.js";
import { logicIn } from "./profile.js";
import { readDecisions, readFunction, readGuard } from "./readings.js";
import { exitOf } from "./sites.js";
import { untakenPaths, type Suspect } from "./suspects.js";

type Mutant = NonNullable<SubjectRequest["proof"]>["mutants"][number];

const MOST_PER_FUNCTION = 2;
const MOST_PER_MODULE = 8;
const MOST_CALLERS = 3;
const MOST_TRIED = 12;
const MOST_MUTANTS = 30;
const MOST_OBSERVED = 4;

/** A change is worth more the easier it is to make by mistake. */
const ORDER: Gap["kind"][] = ["boundary", "error-path", "function", "branch"];
const kindOf = ({ path }: Suspect): Gap["kind"] => {
  const exit = exitOf(path);
  return exit && ts.isThrowStatement(exit) ? "error-path" : path.kind;
};

const isHint = ({ basis }: Suspect) => basis === "unmentioned" || basis === "own-tests";

/** Works out, for one module, the calls that would catch what its tests miss. */
export class GapFinder {
  private readonly realm: Realm;
  private readonly explored = new Map<Declared, Evaluation[]>();

  constructor(
    private readonly modules: Modules,
    private readonly module: Module,
    private readonly request: SubjectRequest,
  ) {
    this.realm = modules.realm("trials");
  }

  gaps(): Gap[] {
    const { file } = this.module;
    const mutants = this.request.proof?.mutants.filter((mutant) => mutant.file === file) ?? [];
    const gaps: Gap[] = [];
    const add = (owner: Declared | undefined, find: (owner: Declared) => Gap | undefined) => {
      if (!owner || !this.isInScope(owner) || gaps.length >= MOST_PER_MODULE) return;
      const siblings = gaps.filter((gap) => gap.function === owner.name);
      const gap = siblings.length < MOST_PER_FUNCTION ? find(owner) : undefined;
      const testOf = ({ example, reading }: Gap) => JSON.stringify(example ?? reading);
      if (gap && !gaps.some((other) => testOf(other) === testOf(gap)))
        gaps.push({ ...gap, home: this.homeOf(gap) });
    };

    const missed = mutants.filter(({ status }) => status === "survived" || status === "no-coverage");
    // A changed decision or sum says more than a changed text.
    const isLogic = ({ mutator }: Mutant) => Number(/Operator|Conditional|Boolean/.test(mutator));
    for (const mutant of missed.toSorted((a, b) => isLogic(b) - isLogic(a)).slice(0, MOST_MUTANTS)) {
      const owner = this.module.declared.find(
        ({ line, endLine }) => line <= mutant.line && mutant.line <= endLine,
      );
      add(owner, (found) => this.gapOfMutant(mutant, found));
    }
    // Where the code was really broken, that alone says which lines are checked.
    const isOpen = ({ path }: Suspect) =>
      mutants.length === 0 || missed.some(({ line }) => line === path.line);
    const suspects = untakenPaths(this.modules, this.module, this.request.proof)
      .filter(isOpen)
      .sort(
        (a, b) =>
          Number(isHint(a)) - Number(isHint(b)) || ORDER.indexOf(kindOf(a)) - ORDER.indexOf(kindOf(b)),
      );
    for (const suspect of suspects)
      add(suspect.path.owner, () => this.gapOf(suspect, { example: this.witnessOf(suspect) }));
    for (const suspect of suspects.filter(({ path }) => !gaps.some(({ line }) => line === path.line))) {
      const isKnownUnrun =
        suspect.basis === "proof" && !gaps.some((gap) => gap.function === suspect.path.owner.name);
      const reading = () =>
        readGuard(suspect.path) ?? (isKnownUnrun ? readFunction(suspect.path) : undefined);
      add(suspect.path.owner, () => this.gapOf(suspect, { reading: reading() }));
    }
    return gaps;
  }

  /** For a module that no test reaches. Where no call of it can be worked out, its source still says where to start. */
  firstTests(): Pick<SubjectModule, "gaps" | "observations"> {
    const [gaps, observations] = [this.gaps(), this.observations()];
    if (gaps.length + observations.length > 0) return { gaps, observations };
    const [start] = untakenPaths(this.modules, this.module, this.request.proof)
      .filter(({ path }) => path.kind === "function" && this.isInScope(path.owner))
      .sort((a, b) => logicIn(b.path.owner.node) - logicIn(a.path.owner.node))
      .flatMap((suspect) => this.gapOf(suspect, { reading: readDecisions(suspect.path) }) ?? []);
    return { gaps: start ? [start] : [], observations };
  }

  /** A few calls of each export, each of which takes a path that the others do not. */
  private observations(): SubjectModule["observations"] {
    const exported = this.module.declared.filter(
      (target) => target.exported !== undefined && this.isInScope(target),
    );
    return exported.slice(0, MOST_PER_MODULE).flatMap((target) => {
      const taken = new Set<number>();
      const results = new Set<string | undefined>();
      const examples: Example[] = [];
      for (const trial of this.trialsOf(target)) {
        const isNew = [...trial.taken].some((id) => !taken.has(id)) && !results.has(trial.key);
        const example =
          isNew && examples.length < MOST_OBSERVED && saysSomething(trial) && this.confirmed(trial);
        if (!example) continue;
        examples.push(example);
        results.add(trial.key);
        for (const id of trial.taken) taken.add(id);
      }
      return examples.length > 0 ? [{ function: target.name, line: target.line, examples }] : [];
    });
  }

  /** The closest test file that names what the new test would call, or failing that another export. */
  private homeOf({ example, function: name }: Gap): string | undefined {
    const { reach, words } = this.modules;
    const { file, declared } = this.module;
    const called = (example?.call ?? name).replace(/^new |\(.*/gs, "").split(".");
    const entry = example?.entry.name ?? called[0] ?? "";
    const exports = declared.flatMap(({ exported, owner, ownName }) =>
      exported ? (owner?.name ?? ownName) : [],
    );
    // A file of type tests is never executed.
    const tests = reach.testsOf(file).filter((test) => !/\.(test|spec)-d\./.test(test));
    const naming =
      (...names: string[]) =>
      (test: string) =>
        names.every((word) => words(test).has(word));
    return (
      tests.find(naming(entry, ...called.slice(1))) ??
      tests.find(naming(entry)) ??
      tests.find(
        (test) => reach.directTestsOf(file).includes(test) && exports.some((word) => words(test).has(word)),
      )
    );
  }

  private isInScope({ line, endLine }: Declared): boolean {
    const changed = this.request.changedLines?.[this.module.file];
    return changed?.some(([first, last]) => first <= endLine && line <= last) ?? true;
  }

  private gapOf(suspect: Suspect, found: Pick<Gap, "example" | "reading">): Gap | undefined {
    const { owner, line, situation, change } = suspect.path;
    if (!found.example && !found.reading) return undefined;
    return {
      kind: kindOf(suspect),
      function: owner.name,
      line,
      situation,
      change,
      basis: suspect.basis,
      ...found,
    };
  }

  private trialsOf(target: Declared): Evaluation[] {
    const { modules, module } = this;
    const seedsOf = (name: string) => {
      const judged = this.request.proof?.functions.find(
        (entry) => entry.file === module.file && entry.name === name,
      );
      const recorded =
        judged?.calls.map((call) => call.arguments.map((value) => JSON.stringify(value))) ?? [];
      const replays = [...modules.replaysOf(module.file).values()];
      return [...recorded, ...replays.flatMap((replay) => replay?.calls.get(name) ?? [])];
    };
    const trials =
      this.explored.get(target) ??
      explore({ ...module, tree: modules.tree, realm: this.realm, seedsOf }, target);
    this.explored.set(target, trials);
    return trials;
  }

  /** The trials of a function itself, or for a private one, of the exports that lead to it. */
  private trialsThrough(owner: Declared): Evaluation[] {
    if (owner.exported !== undefined) return this.trialsOf(owner);
    const mentions = this.modules.mentions(this.module.file)?.byFunction ?? [];
    const callers = new Set([owner]);
    for (const { ownName, exported } of callers) {
      if (exported !== undefined) continue;
      for (const [at, other] of this.module.declared.entries())
        if (mentions[at]?.[1].has(ownName)) callers.add(other);
    }
    const exported = [...callers].filter((caller) => caller.exported !== undefined);
    return exported.slice(0, MOST_CALLERS).flatMap((caller) => this.trialsOf(caller));
  }

  private witnessOf({ path }: Suspect): Example | undefined {
    const taking = this.trialsThrough(path.owner).filter(({ taken }) => taken.has(path.id));
    // For a whole function, a refusal says too little, and the call that goes furthest says the most.
    const returning = taking.filter(({ example }) => example && "returns" in example.result);
    const byWorth = (a: Evaluation, b: Evaluation) =>
      Number(isIdle(a)) - Number(isIdle(b)) || b.taken.size - a.taken.size;
    const ordered = path.kind === "function" ? returning.toSorted(byWorth) : taking;
    const tried = ordered.slice(0, MOST_TRIED);
    const attempts = tried.map(({ attempt }) => attempt);
    return this.firstToDiffer(tried, runTrials(this.realm, this.module.file, attempts, path.id));
  }

  private gapOfMutant(mutant: Mutant, owner: Declared): Gap | undefined {
    const { file, source } = this.module;
    const trials = this.trialsThrough(owner);
    const start = (source.getLineStarts()[mutant.line - 1] ?? 0) + mutant.column - 1;
    if (trials.length === 0 || !source.text.startsWith(mutant.before, start)) return undefined;
    this.realm.reset({
      file,
      text: source.text.slice(0, start) + mutant.after + source.text.slice(start + mutant.before.length),
    });
    const changed = runTrials(
      this.realm,
      file,
      trials.map(({ attempt }) => attempt),
    );
    this.realm.reset();
    const example = this.firstToDiffer(trials, changed);
    const { line, change } = mutant;
    return (
      example && {
        kind: "mutant",
        function: owner.name,
        line,
        situation: "",
        change,
        basis: "proof",
        example,
      }
    );
  }

  private firstToDiffer(trials: readonly Evaluation[], changed: readonly Evaluation[]): Example | undefined {
    const differing = trials.find((trial, index) => {
      const { example } = trial;
      const other = changed[index];
      return example && saysSomething(trial) && other?.key !== undefined && wouldFail(example, other.key);
    });
    return differing && this.confirmed(differing);
  }

  /** A result counts only if it comes again from freshly loaded modules, whatever was called before. */
  private confirmed(trial: Evaluation): Example | undefined {
    this.realm.reset();
    const [again] = runTrials(this.realm, this.module.file, [trial.attempt]);
    return again?.key === trial.key ? trial.example : undefined;
  }
}

/** Whether a test that expects the example would fail on another result. It checks only the state that it lists. */
function wouldFail({ result, effects }: Example, otherKey: string): boolean {
  const [otherResult, otherEffects] = JSON.parse(otherKey) as [Example["result"], Example["effects"]];
  const isKept = ({ read, value }: Example["effects"][number]) =>
    otherEffects.some((other) => other.read === read && other.value === value);
  return asCompared(result) !== asCompared(otherResult) || !effects.every(isKept);
}

/** `toEqual` takes a property that is `undefined` for one that is absent. */
const asCompared = (result: Example["result"]) =>
  JSON.stringify(result)
    .replace(/(, )?[\w$]+: undefined/g, "")
    .replaceAll("{ , ", "{ ")
    .replaceAll("{  }", "{}");

const BLANK = /^(""|\[\]|\{\}|0|false|null|undefined)$/;

/** A result that a function which does nothing could give too: a blank, or an argument. */
const isIdle = ({ example }: Evaluation) =>
  example?.effects.length === 0 &&
  "returns" in example.result &&
  (BLANK.test(example.result.returns) || example.call.includes(example.result.returns));

const saysSomething = ({ example }: Evaluation) =>
  example &&
  (example.effects.length > 0 || !("returns" in example.result) || example.result.returns !== "undefined");
