import { ts } from "ts-morph";
import { codeCalled } from "../model/code-called.js";
import type { Call, Test, TestFile } from "../model/model.js";
import { textOf, type Value } from "../model/value.js";
import { declaredName, findNode, isFunction, type FunctionNode } from "../source/syntax.js";
import { isAssignment, libraryCalls, nodesIn } from "./test-parts.js";

const SHARED_FOLDER = /^(\/var)?\/tmp\/./;
const FILE_SYSTEM = /^(node:)?(graceful-)?fs\b/;
const WRITES = /^((write|append|output)(File|Json)|mkdirp?|ensureDir|createWriteStream)(Sync)?$/;

interface FixedPath {
  readonly call: Call;
  readonly path: string;
}

/** The calls by which a test, or the production code that it hands the path to, writes to a fixed temporary path. */
export function fixedPathsOf(test: Test, file: TestFile): FixedPath[] {
  const onDisk = libraryCalls(test)
    .filter(({ module = "" }) => FILE_SYSTEM.test(module))
    .map((call) => ({ call, path: textOf(call.args[0]) ?? "" }))
    .filter(({ path }) => SHARED_FOLDER.test(path));
  const own = onDisk.filter(({ call }) => WRITES.test(call.name));
  // Behind a double, the path may never reach the disk.
  const isDoubled = [...test.doubles].some(({ kind }) => kind === "module" || kind === "spy");
  const handed = (isDoubled ? [] : test.calls)
    .filter(({ target }) => target === "production")
    .flatMap((call) =>
      call.args.flatMap((argument, position) =>
        pathsIn(argument).map((found) => ({ ...found, call, position })),
      ),
    )
    .filter(({ path }) => !own.some((written) => path.startsWith(written.path)))
    .filter(({ call, path, position, key }) => {
      const isReadBack = onDisk.some(
        (other) => other.call.name.startsWith("read") && other.path.startsWith(path),
      );
      const callee = codeCalled(file, call);
      const name = key ?? callee?.parameters[position]?.name.getText();
      return isReadBack || (callee && name && writesTo(name, callee, test));
    });
  return [...own, ...handed];
}

/** An argument that is such a path, or the options in it that are. */
function pathsIn(argument: Value): { path: string; key: string | undefined }[] {
  return [[undefined, argument] as const, ...(argument.thing.members ?? [])]
    .map(([key, value]) => ({ key, path: textOf(value) ?? "" }))
    .filter(({ path }) => SHARED_FOLDER.test(path));
}

/** Follows a parameter through variables and fields, in the function and in the methods of it that the test calls. */
function writesTo(parameter: string, callee: FunctionNode, { calls }: Test): boolean {
  const members = ts.isConstructorDeclaration(callee) ? callee.parent.members : [];
  const methods = members.filter(
    (member) => isFunction(member) && calls.some(({ name }) => name === declaredName(member)),
  );
  const names = new Set([parameter]);
  const holdsPath = (node: ts.Node | undefined) =>
    node && findNode(node, (inner) => ts.isMemberName(inner) && names.has(inner.text));
  const isStep = (node: ts.Node) =>
    ts.isVariableDeclaration(node) || isAssignment(node) || ts.isCallExpression(node);
  const lastName = (node: ts.Node) => node.getText().replace(/.*\./s, "");
  for (const node of [callee, ...methods].flatMap((code) => nodesIn(code, isStep))) {
    if (ts.isCallExpression(node)) {
      if (WRITES.test(lastName(node.expression)) && holdsPath(node.arguments[0])) return true;
    } else {
      const [name, value] = isAssignment(node) ? [node.left, node.right] : [node.name, node.initializer];
      if (holdsPath(value)) names.add(lastName(name));
    }
  }
  return false;
}
