import { ts } from "ts-morph";
import { isFunction, unwrap, walk } from "../source/syntax.js";
import { identifiersByName } from "./constants.js";
import { changedNames } from "./module-state.js";
import { chainOf, functionName, isLiteral, namesUsed } from "./names.js";

/** A value in a test, known by how it was made. One that is used twice is the same object. */
export interface Term {
  kind: "literal" | "name" | "derived" | "copy" | "container" | "promise" | "unknown";
  /** The literal, the name, or the property or operator that derives it from `parts`. */
  label: string;
  parts: Term[];
  node: ts.Node;
  /** The clock before and after it was worked out. It ticks whenever code runs that we cannot follow. */
  from: number;
  to: number;
  /** What a container holds, and what a function does, for as long as only the test has had it. */
  members?: Map<string, Term>;
  implementation?: ts.FunctionLikeDeclaration;
}
export type Binding = [name: ts.Identifier, value: ts.Expression];
type Shape = Pick<Term, "kind"> & Partial<Term>;

const IS_CHECK = /^(expect|assert|t\.assert)\b(?!.*(throw|reject|resolves))/i;
const COPIES = /^(structuredClone|String|Array\.from|JSON\.parse)$/;
const DERIVES = /^(Object\.(keys|values|entries)|JSON\.stringify|Number|Boolean|Math\.(?!random)\w+)$/;
const MOST_DEPTH = 4;

/** Follows a test's own statements, variables, containers and one-line functions, up to one of its assertions. */
export class Terms {
  clock = 0;
  #bound = new Map<string, Term>();
  #depth = 0;
  /** The names that a callback may use, or change, at any time. */
  readonly #captured = new Set<string>();
  readonly #volatile = new Set<string>();

  constructor(scope: ts.Node, assertion: ts.Node, given?: Binding) {
    walk(scope, (node) => {
      if (node === scope || !isFunction(node)) return;
      for (const name of namesUsed(node.body)) this.#captured.add(name);
      for (const name of changedNames(node)) this.#volatile.add(name);
    });
    for (const [name, implementation] of helpersOf(scope.getSourceFile()))
      this.#bound.set(name, this.#term(implementation, { kind: "unknown", implementation }));
    if (given) this.#bind(given[0], this.of(given[1]));
    this.#runUpTo(assertion, scope);
  }

  of(expression: ts.Expression): Term {
    const node = unwrap(expression);
    const from = this.clock;
    return this.#term(node, this.#shapeOf(node), from);
  }

  #term(node: ts.Node, shape: Shape, from = this.clock): Term {
    return shape.node ? (shape as Term) : { label: "", parts: [], ...shape, node, from, to: this.clock };
  }

  #runUpTo(node: ts.Node, scope: ts.Node): void {
    const { parent } = node;
    if (parent === scope) return;
    this.#runUpTo(parent, scope);
    if (ts.isBlock(parent)) {
      for (const statement of parent.statements.filter(({ end }) => end <= node.pos)) this.#run(statement);
    } else if (!ts.isExpressionStatement(parent) && !ts.isReturnStatement(parent)) this.#skip(parent);
  }

  #run(statement: ts.Statement): void {
    if (ts.isExpressionStatement(statement)) this.of(statement.expression);
    else if (ts.isVariableStatement(statement)) {
      for (const { name, initializer } of statement.declarationList.declarations)
        this.#bind(name, initializer && this.of(initializer));
    } else if (ts.isFunctionDeclaration(statement) && statement.name) {
      this.#bind(statement.name, this.#term(statement, { kind: "unknown", implementation: statement }));
    } else this.#skip(statement);
  }

  /** Forgets all that some code may have changed. */
  #skip(node: ts.Node): Shape {
    for (const name of namesUsed(node)) release(this.#bound.get(name));
    for (const name of changedNames(node)) this.#bound.delete(name);
    walk(node, (inner) => {
      if (!ts.isVariableDeclaration(inner) && !ts.isArrayLiteralExpression(inner)) return;
      const isTarget = ts.isBinaryExpression(inner.parent) && inner.parent.left === inner;
      const target = ts.isVariableDeclaration(inner) ? inner.name : isTarget && inner;
      for (const name of target ? namesUsed(target) : []) this.#bound.delete(name);
    });
    return this.#unknown();
  }

  #unknown(...given: Term[]): Shape {
    given.forEach(release);
    this.clock++;
    return { kind: "unknown" };
  }

  #bind(name: ts.BindingName, value: Term | undefined): void {
    if (ts.isIdentifier(name)) {
      if (this.#captured.has(name.text)) release(value);
      if (value && !this.#volatile.has(name.text)) this.#bound.set(name.text, value);
      else this.#bound.delete(name.text);
      return;
    }
    for (const [position, element] of name.elements.entries()) {
      if (!ts.isBindingElement(element)) continue;
      const key = ts.isArrayBindingPattern(name)
        ? position
        : (element.propertyName ?? element.name).getText();
      const isPlain = value && !element.dotDotDotToken && !element.initializer;
      if (!isPlain) release(value);
      this.#bind(element.name, isPlain ? this.#term(element, memberOf(value, String(key))) : undefined);
    }
  }

  #shapeOf(node: ts.Expression): Shape {
    if (ts.isIdentifier(node)) return this.#bound.get(node.text) ?? { kind: "name", label: node.text };
    if (isLiteral(node)) return { kind: "literal", label: node.getText().replace(/^["'`]|["'`]$/g, '"') };
    if (isFunction(node)) return { kind: "unknown", implementation: node };
    if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) {
      const [owner, key] = [this.of(node.expression), keyOf(node)];
      return key === undefined ? this.#skip(node) : memberOf(owner, key);
    }
    if (ts.isAwaitExpression(node)) {
      const awaited = this.of(node.expression);
      const unknown = this.#unknown();
      return (awaited.kind === "promise" && awaited.parts[0]) || unknown;
    }
    if (ts.isTemplateExpression(node)) {
      const parts = node.templateSpans.map(({ expression }) => this.of(expression));
      const label = [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text);
      return { kind: label.join() === "," ? "copy" : "derived", label: JSON.stringify(label), parts };
    }
    if (ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node)) return this.#container(node);
    if (ts.isBinaryExpression(node)) return this.#binary(node);
    if (ts.isCallExpression(node)) return this.#call(node);
    if (node.getText().replace(/<.*>/, "") === "new Map()") return container("map", []);
    return this.#skip(node);
  }

  #container(node: ts.ArrayLiteralExpression | ts.ObjectLiteralExpression): Shape {
    const items: readonly ts.Node[] = ts.isArrayLiteralExpression(node) ? node.elements : node.properties;
    const members: [string, Term][] = [];
    for (const [position, item] of items.entries()) {
      if (ts.isSpreadElement(item) || ts.isSpreadAssignment(item)) {
        return items.length === 1 ? { kind: "copy", parts: [this.of(item.expression)] } : this.#skip(node);
      }
      if (ts.isShorthandPropertyAssignment(item)) members.push([item.name.text, this.of(item.name)]);
      else if (ts.isPropertyAssignment(item) && ts.isIdentifier(item.name))
        members.push([item.name.text, this.of(item.initializer)]);
      else if (ts.isExpression(item)) members.push([String(position), this.of(item)]);
      else return this.#skip(node);
    }
    return container(ts.isArrayLiteralExpression(node) ? "list" : "record", members);
  }

  #binary(node: ts.BinaryExpression): Shape {
    const label = node.operatorToken.getText();
    if (/^([-+*/%<>]|[<>]=|[!=]==?)$/.test(label))
      return { kind: "derived", label, parts: [this.of(node.left), this.of(node.right)] };
    if (label !== "=") return this.#skip(node);
    const { left } = node;
    const value = this.of(node.right);
    if (ts.isIdentifier(left) && isDeclaredAround(left)) this.#bind(left, value);
    else if (ts.isPropertyAccessExpression(left)) {
      const owner = this.of(left.expression);
      if (!owner.members?.set(left.name.text, value)) release(value);
    } else return this.#skip(node);
    this.clock++;
    return value;
  }

  #call(node: ts.CallExpression): Shape {
    const callee = unwrap(node.expression);
    const name = chainOf(callee).join(".");
    const method = ts.isPropertyAccessExpression(callee) ? callee : undefined;
    const target = this.of(method?.expression ?? callee);
    const given = node.arguments.map((argument) => this.of(argument));
    const [first, second] = given;
    if (IS_CHECK.test(name)) return { kind: "unknown" };
    const isGlobal = target.kind === "name";
    if (isGlobal && first && given.length === 1) {
      if (name === "Promise.resolve") return { kind: "promise", parts: [first] };
      if (name.endsWith(".fn")) return { kind: "unknown", implementation: first.implementation };
      if (name === "JSON.parse" && first.label !== "JSON.stringify") return { kind: "unknown" };
      if (COPIES.test(name)) return { kind: "copy", parts: name === "JSON.parse" ? first.parts : given };
      if (DERIVES.test(name)) return { kind: "derived", label: name, parts: given };
    }
    if (name === "Object.assign" && first?.members?.size === 0 && second && given.length === 2)
      return { kind: "copy", parts: [second] };
    const known = method ? methodOf(target, method.name.text, given) : this.#resultOf(target, given);
    return known ?? this.#unknown(target, ...given);
  }

  /** What a function of the test's own gives, where its body is one expression. */
  #resultOf({ implementation }: Term, given: Term[]): Term | undefined {
    const result = implementation && onlyResultOf(implementation);
    if (!result || this.#depth >= MOST_DEPTH) return undefined;
    const outer = this.#bound;
    this.#bound = new Map(outer);
    for (const [position, { name }] of implementation.parameters.entries()) {
      const value = given[position];
      if (value) this.#bound.set(name.getText(), value);
    }
    this.#depth++;
    const term = this.of(result);
    this.#depth--;
    this.#bound = outer;
    return term;
  }
}

const helpers = new WeakMap<ts.SourceFile, [string, ts.FunctionLikeDeclaration][]>();

/** The functions at the top of a file that use nothing but their parameters, and that no other declaration hides. */
function helpersOf(source: ts.SourceFile): [string, ts.FunctionLikeDeclaration][] {
  const known = helpers.get(source);
  if (known) return known;
  const uses = identifiersByName(source);
  const isOnlyCalled = (name: string) =>
    uses.get(name)?.filter(({ parent }) => !ts.isCallExpression(parent)).length === 1;
  const found = source.statements
    .flatMap((one): ts.Node[] =>
      ts.isVariableStatement(one)
        ? one.declarationList.declarations.flatMap(({ initializer }) => initializer ?? [])
        : [one],
    )
    .filter(isFunction)
    .filter(({ body, parameters }) =>
      namesUsed(body).every((used) => parameters.some(({ name }) => name.getText() === used)),
    )
    .map((one): [string, ts.FunctionLikeDeclaration] => [functionName(one) ?? "", one])
    .filter(([name]) => isOnlyCalled(name));
  helpers.set(source, found);
  return found;
}

const container = (label: string, members: [string, Term][]): Shape => ({
  kind: "container",
  label,
  members: new Map(members),
});

/** Once other code has had a value, it may hold or do anything. */
function release(term: Term | undefined): void {
  if (!term) return;
  const held = [...(term.members?.values() ?? []), ...term.parts];
  term.members = term.implementation = undefined;
  held.forEach(release);
}

function memberOf(owner: Term, key: string): Shape {
  const member = owner.label === "map" ? undefined : owner.members?.get(key);
  return member ?? { kind: "derived", label: `.${key}`, parts: [owner] };
}

function methodOf(target: Term, name: string, [first, second, third]: Term[]): Shape | undefined {
  const { members, label } = target;
  const mapper = name === "map" ? first?.implementation : undefined;
  const isIdentity = mapper && onlyResultOf(mapper)?.getText() === mapper.parameters[0]?.name.getText();
  if (isIdentity || (/^(slice|concat|toString)$/.test(name) && !first))
    return { kind: "copy", parts: [target] };
  if (!members || third) return undefined;
  const key = first?.kind === "literal" ? first.label : undefined;
  if (label === "map" && key !== undefined) {
    if (name === "set" && second) members.set(key, second);
    return name === "get" ? members.get(key) : name === "set" ? target : undefined;
  }
  if (label !== "list") return undefined;
  if (name === "at") return members.get(key ?? "");
  if (name === "push" && first && !second) {
    members.set(String(members.size), first);
    return { kind: "unknown" };
  }
  const last = String(members.size - 1);
  const popped = name === "pop" ? members.get(last) : undefined;
  if (popped) members.delete(last);
  return popped;
}

function onlyResultOf({ body, parameters, asteriskToken, modifiers }: ts.FunctionLikeDeclaration) {
  const isPlain = parameters.every((one) => /^\w+$/.test(one.name.getText()) && !one.dotDotDotToken);
  if (!body || !isPlain || asteriskToken || modifiers?.length || changedNames(body).size > 0)
    return undefined;
  if (!ts.isBlock(body)) return body;
  const [only, ...rest] = body.statements;
  return only && rest.length === 0 && ts.isReturnStatement(only) ? only.expression : undefined;
}

function keyOf(node: ts.AccessExpression): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return ts.isLiteralExpression(node.argumentExpression) ? node.argumentExpression.text : undefined;
}

/** Whether a name is a variable of the function that it stands in, so that no other code can set it. */
function isDeclaredAround(name: ts.Identifier): boolean {
  const body = ts.findAncestor(name, isFunction)?.body;
  return (body && ts.isBlock(body) ? [...body.statements] : [])
    .filter(ts.isVariableStatement)
    .some(({ declarationList }) =>
      declarationList.declarations.some((one) => one.name.getText() === name.text),
    );
}
