import { ts } from "ts-morph";
import { LexicalScope } from "../../model/scope.js";
import { derived, influenced, literal, object } from "../../model/value.js";
import { executeIf, executeSwitch, unreached } from "./branches.js";
import { classValue } from "./classes.js";
import { evaluate } from "./expressions.js";
import { executeThrow, executeTry } from "./failures.js";
import { closureValue } from "./functions.js";
import { executeForEach, executeLoop } from "./loops.js";
import { isLive, meet, type Tracer } from "./tracer.js";
import { bind, declare, isRedeclared } from "./variables.js";

const Kind = ts.SyntaxKind;

/** Follows a list of statements. A test's own statements are followed even where no way leads to them. */
export function executeAll(tracer: Tracer, scope: LexicalScope, statements: readonly ts.Statement[]): void {
  hoist(tracer, scope, statements);
  for (const [at, statement] of statements.entries()) {
    if (isLive(tracer.flow)) {
      execute(tracer, scope, statement);
      continue;
    }
    const bypass = tracer.frame.earlyExit ?? {
      kind: "early-return",
      node: statements[at - 1] ?? statement,
      decider: undefined,
      certain: true,
    };
    if (tracer.flow === "left" && tracer.frame.exit === "unchecked" && tracer.frame.direct)
      tracer.run.bypass ??= bypass;
    unreached(tracer, bypass, () => executeAll(tracer, scope, statements.slice(at)));
    return;
  }
}

/** Declares functions, and reserves the other names so that an early callback does not take them for globals. */
export function hoist(tracer: Tracer, scope: LexicalScope, statements: readonly ts.Statement[]): void {
  const reserve = (name: ts.BindingName | undefined): void => {
    if (!name) return;
    if (!ts.isIdentifier(name))
      for (const part of name.elements) reserve(ts.isBindingElement(part) ? part.name : undefined);
    else if (!scope.own(name.text) && !isRedeclared(tracer, scope, name))
      declare(tracer, scope, name.text, tracer.unassigned);
  };
  for (const statement of statements) {
    if (ts.isFunctionDeclaration(statement) && statement.name && statement.body) {
      declare(tracer, scope, statement.name.text, closureValue(tracer, scope, statement));
    } else if (ts.isVariableStatement(statement) && !isAmbient(statement)) {
      for (const { name } of statement.declarationList.declarations) reserve(name);
    } else if (ts.isClassDeclaration(statement) && statement.name) {
      declare(tracer, scope, statement.name.text, tracer.unassigned);
    }
  }
}

const isAmbient = (node: ts.VariableStatement) =>
  node.modifiers?.some(({ kind }) => kind === Kind.DeclareKeyword) ?? false;

type Executor<Node> = (tracer: Tracer, scope: LexicalScope, node: Node) => void;

const executors: (Executor<never> | undefined)[] = [];

function on<Node>(kinds: ts.SyntaxKind[], executor: Executor<Node>): void {
  for (const kind of kinds) executors[kind] = executor;
}

on<ts.ExpressionStatement>([Kind.ExpressionStatement], (tracer, scope, node) => {
  tracer.use(evaluate(tracer, scope, node.expression)).thing.native?.discarded?.(node);
});
on<ts.VariableStatement>([Kind.VariableStatement], (tracer, scope, node) => {
  if (!isAmbient(node)) declareVariables(tracer, scope, node.declarationList);
});
on<ts.Block>([Kind.Block], (tracer, scope, node) =>
  executeAll(tracer, new LexicalScope(scope), node.statements),
);
on<ts.LabeledStatement>([Kind.LabeledStatement], (tracer, scope, node) =>
  execute(tracer, scope, node.statement),
);
on<ts.IfStatement>([Kind.IfStatement], (tracer, scope, node) => executeIf(tracer, scope, node));
on<ts.SwitchStatement>([Kind.SwitchStatement], (tracer, scope, node) => executeSwitch(tracer, scope, node));
on<ts.ReturnStatement>([Kind.ReturnStatement], executeReturn);
on<ts.TryStatement>([Kind.TryStatement], (tracer, scope, node) => executeTry(tracer, scope, node));
on<ts.ThrowStatement>([Kind.ThrowStatement], (tracer, scope, node) => executeThrow(tracer, scope, node));
on<ts.ForInOrOfStatement>([Kind.ForOfStatement, Kind.ForInStatement], (tracer, scope, node) =>
  executeForEach(tracer, scope, node),
);
on<ts.ForStatement>([Kind.ForStatement, Kind.WhileStatement, Kind.DoStatement], (tracer, scope, node) =>
  executeLoop(tracer, scope, node),
);
on([Kind.BreakStatement, Kind.ContinueStatement], (tracer) => {
  tracer.frame.jump = meet(tracer.frame.jump, tracer.flow);
  tracer.flow = "left";
});

export function execute(tracer: Tracer, scope: LexicalScope, node: ts.Statement): void {
  (executors[node.kind] ?? executeDeclaration)(tracer, scope, node as never);
}

function executeDeclaration(tracer: Tracer, scope: LexicalScope, node: ts.Statement): void {
  if (ts.isClassDeclaration(node)) {
    declare(tracer, scope, node.name?.text ?? "default", classValue(tracer, scope, node));
  } else if (ts.isEnumDeclaration(node)) {
    const members = node.members.map(({ name, initializer }) => {
      return [name.getText(), initializer ? evaluate(tracer, scope, initializer) : derived([])] as const;
    });
    declare(tracer, scope, node.name.text, object(members, node));
  } else if (ts.isExportAssignment(node)) {
    declare(tracer, scope, "default", evaluate(tracer, scope, node.expression));
  }
}

export function declareVariables(
  tracer: Tracer,
  scope: LexicalScope,
  list: ts.VariableDeclarationList,
): void {
  const mutable = !(list.flags & ts.NodeFlags.Constant);
  for (const { name, initializer } of list.declarations) {
    if (!initializer && ts.isIdentifier(name) && isRedeclared(tracer, scope, name)) continue;
    bind(
      tracer,
      scope,
      name,
      initializer ? tracer.use(evaluate(tracer, scope, initializer)) : literal(undefined),
      mutable,
    );
  }
}

function executeReturn(tracer: Tracer, scope: LexicalScope, node: ts.ReturnStatement): void {
  const value = node.expression ? evaluate(tracer, scope, node.expression) : literal(undefined);
  const { frame, context } = tracer;
  frame.returns.push(influenced(value, context.control));
  frame.exit = meet(frame.exit, tracer.flow);
  if (tracer.flow !== "failed") tracer.flow = "left";
}
