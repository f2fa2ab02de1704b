import { ts } from "ts-morph";
import { hasModifier } from "../../source/exports.js";
import type { SourceTree } from "../../source/source-tree.js";
import { declaredName, type FunctionNode } from "../../source/syntax.js";
import { isHidden, type Declared } from "../declarations.js";
import { wordsOf } from "../reach.js";
import { constant, Pool, type Draw } from "./draws.js";
import type { Realm } from "./realm.js";
import { runTrials, type Attempt, type Evaluation } from "./trials.js";
import { drawOfType } from "./typed-inputs.js";
import { drawFromUse } from "./untyped-inputs.js";

const { SyntaxKind: Kind } = ts;
/** The first round is small, so that a function that always reaches outside costs little. */
const ROUNDS = [10, 40, 40, 40];
const LONGEST_CALL = 260;
const MOST_READS = 6;
const SHOWS_STATE = /^(get|is|has|to[A-Z]|size|count|length|list|peek|total|keys|values|entries)/;

interface Exploration {
  readonly tree: SourceTree;
  readonly realm: Realm;
  readonly file: string;
  readonly declared: readonly Declared[];
  /** The arguments that tests are known to give a function. */
  readonly seedsOf: (name: string) => readonly (readonly string[])[];
}

/** Tries an export on inputs drawn from its types, constants and tests, and varies those that take a new path. */
export function explore(context: Exploration, target: Declared): Evaluation[] {
  const { realm, file } = context;
  const plan = planOf(context, target);
  if (!plan) return [];
  const pool = poolFor(context, target);
  const seeds = target.owner ? [] : context.seedsOf(target.name);
  for (const text of seeds
    .flat()
    .filter((source) => /^"[^"\\]*"$/.test(source))
    .slice(0, 6))
    pool.addText(text.slice(1, -1));

  const inputs = new Map<Attempt, readonly string[]>();
  const tried = new Set<string>();
  const taken = new Set<number>();
  const fruitful: (readonly string[])[] = [...seeds];
  const trials: Evaluation[] = [];
  const nextInput = () => {
    const base = fruitful.length > 0 && pool.random() < 0.6 ? pool.pick(fruitful) : [];
    const varied = Math.floor(pool.random() * plan.draws.length);
    return plan.draws.map((draw, at) => (at === varied ? draw(pool) : (base[at] ?? draw(pool))));
  };

  realm.probes.operands.clear();
  const tryAll = (batch: readonly (readonly string[])[]) => {
    const attempts = batch.flatMap((input) => {
      const attempt = plan.attempt(input);
      const text = textOf(attempt);
      if (tried.has(text) || text.length > LONGEST_CALL) return [];
      tried.add(text);
      inputs.set(attempt, input);
      return [attempt];
    });

    for (const trial of runTrials(realm, file, attempts)) {
      if (!trial.example) continue;
      trials.push(trial);
      if ([...trial.taken].some((id) => !taken.has(id))) fruitful.push(inputs.get(trial.attempt) ?? []);
      for (const id of trial.taken) taken.add(id);
    }
  };
  for (const [round, size] of ROUNDS.entries()) {
    const before = taken.size;
    tryAll([...(round === 0 ? seeds : []), ...Array.from({ length: size }, nextInput)]);
    if (trials.length === 0 || (round > 1 && taken.size === before)) break;
    for (const operand of realm.probes.operands) pool.addNumber(operand);
  }
  // Each input that found a path is tried again with one piece made plainer, and with all the others.
  const plainest = plan.draws.map(
    (draw) =>
      Array.from({ length: 8 }, () => draw(pool)).sort((a, b) => awkwardness(a) - awkwardness(b))[0] ?? "",
  );
  const blends = (given: readonly string[]) => {
    const input = plainest.map((_, at) => given[at] ?? "undefined");
    return plainest.flatMap((piece, at) => [input.with(at, piece), plainest.with(at, input[at] ?? piece)]);
  };
  tryAll(fruitful.slice(seeds.length).flatMap(blends));
  return trials.sort((a, b) => awkwardness(textOf(a.attempt)) - awkwardness(textOf(b.attempt)));
}

const textOf = ({ arrange, call }: Attempt) => arrange.join("") + call;

/** Short, and with few blank or odd values: a reader should see a case, not a curiosity. */
const awkwardness = (text: string) =>
  text.length + 12 * (text.match(/" ?"|\w "|undefined,|-\d|\d\.\d/g)?.length ?? 0);

/** The constants of a function, and of whatever it names in its module. */
function poolFor({ declared }: Exploration, target: Declared): Pool {
  const pool = new Pool();
  const variables = target.node
    .getSourceFile()
    .statements.flatMap((statement) =>
      ts.isVariableStatement(statement) ? statement.declarationList.declarations : [],
    );
  const words = wordsOf(target.node.getText());
  pool.learn(target.node);
  for (const { ownName, node } of declared) if (words.has(ownName)) pool.learn(node);
  for (const variable of variables) if (words.has(variable.name.getText())) pool.learn(variable);
  return pool;
}

interface Plan {
  /** One for each piece of an input. */
  readonly draws: readonly Draw[];
  attempt(input: readonly string[]): Attempt;
}

/** Arguments as they would be written: with no `undefined` at the end. */
const argumentList = (args: readonly string[]) =>
  args.slice(0, args.findLastIndex((arg) => arg !== "undefined") + 1).join(", ");

function planOf(context: Exploration, target: Declared): Plan | undefined {
  const { node, owner, exported, ownName } = target;
  const draws = drawsOf(context.tree, node);
  const name = owner?.name ?? target.name;
  const isCallable =
    !node.asteriskToken && !ts.isAccessor(node) && /^[\w$]+$/.test(ownName) && name !== "default";
  if (exported === undefined || !draws || !isCallable) return undefined;
  const entry = { name, exported };
  const member = ts.isPropertyDeclaration(node.parent) ? node.parent : node;
  if (
    !owner ||
    !ts.isClassLike(owner.node) ||
    ts.isConstructorDeclaration(node) ||
    hasModifier(member, Kind.StaticKeyword)
  ) {
    return {
      draws,
      attempt: (input) => ({ entry, arrange: [], call: `${target.name}(${argumentList(input)})`, reads: [] }),
    };
  }

  const siblings = context.declared.filter((other) => other.owner?.node === owner.node);
  const maker = siblings.find((other) => ts.isConstructorDeclaration(other.node));
  const making = maker ? maker.exported !== undefined && drawsOf(context.tree, maker.node) : [];
  if (!making || hasModifier(owner.node, Kind.AbstractKeyword)) return undefined;
  const self = name.charAt(0).toLowerCase() + name.slice(1);
  const instance = self !== name && /[A-Z]/.test(self) ? self : `a${name}`;
  const earlierCalls = siblings.flatMap((other): Draw[] => {
    const isPlain =
      other.exported !== undefined &&
      ts.isMethodDeclaration(other.node) &&
      !hasModifier(other.node, Kind.StaticKeyword, Kind.AsyncKeyword);
    const args = isPlain && !SHOWS_STATE.test(other.ownName) && drawsOf(context.tree, other.node);
    return args
      ? [(pool) => `${instance}.${other.ownName}(${argumentList(args.map((draw) => draw(pool)))});`]
      : [];
  });
  const earlier: Draw = (pool) =>
    earlierCalls.length > 0 && pool.random() < 0.5 ? pool.pick(earlierCalls)(pool) : "";
  const reads = stateOf(owner.node)
    .filter((read) => read !== `${ownName}()`)
    .map((read) => `${instance}.${read}`);
  return {
    draws: [(pool) => argumentList(making.map((draw) => draw(pool))), earlier, ...draws],
    attempt: ([made = "", prior = "", ...args]) => ({
      entry,
      arrange: [`const ${instance} = new ${name}(${made});`, prior].filter(Boolean),
      call: `${instance}.${ownName}(${argumentList(args)})`,
      reads,
    }),
  };
}

/** The public fields, getters and queries of a class. */
function stateOf({ members }: ts.ClassLikeDeclaration): string[] {
  const shown = members.filter(
    (member) => !isHidden(member) && !hasModifier(member, Kind.StaticKeyword, Kind.AsyncKeyword),
  );
  const reads = shown.flatMap((member) => {
    const name = declaredName(member) ?? "";
    if (!/^[\w$]+$/.test(name)) return [];
    if (ts.isPropertyDeclaration(member) || ts.isGetAccessor(member)) return [name];
    return ts.isMethodDeclaration(member) && member.parameters.length === 0 && SHOWS_STATE.test(name)
      ? [`${name}()`]
      : [];
  });
  return reads.slice(0, MOST_READS);
}

function drawsOf(tree: SourceTree, node: FunctionNode): Draw[] | undefined {
  const absent = constant("undefined");
  const draws: Draw[] = [];
  for (const parameter of node.parameters) {
    const { type, questionToken, initializer, dotDotDotToken } = parameter;
    if (parameter.name.getText() === "this") return undefined;
    const single = dotDotDotToken && type && ts.isArrayTypeNode(type) ? type.elementType : type;
    const draw =
      single && single.kind !== Kind.AnyKeyword ? drawOfType(tree, single) : drawFromUse(parameter, node);
    const isOptional = (questionToken ?? initializer ?? dotDotDotToken) !== undefined;
    if (!draw && !isOptional) return undefined;
    const given = draw ?? absent;
    const some: Draw = (pool) =>
      draw && dotDotDotToken && pool.random() < 0.5 ? `${given(pool)}, ${given(pool)}` : given(pool);
    draws.push(isOptional ? (pool) => (pool.random() < 0.35 ? absent : some)(pool) : given);
  }
  return draws;
}
