// Checks a proof's accusations with none of its machinery: each break is written into a copy, and the suite is run there.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

/** A component with all but its scripts blanked out. */
const scriptsOf = (text) =>
  text.replace(/(^|<\/script>).*?(<script[^>]*>|$)/gs, (markup) => markup.replace(/[^\n]/g, " "));

/** The file with one function's body removed. A constructor keeps its call to `super`. */
function emptied(text, { file, line, endLine }) {
  const isComponent = /\.(vue|svelte)$/.test(file);
  const source = ts.createSourceFile(
    isComponent ? "a.ts" : file,
    isComponent ? scriptsOf(text) : text,
    ts.ScriptTarget.Latest,
    true,
  );
  const lineAt = (offset) => source.getLineAndCharacterOfPosition(offset).line + 1;
  const find = (node) =>
    ts.isFunctionLike(node) && node.body && lineAt(node.getStart()) === line && lineAt(node.end) === endLine
      ? node.body
      : ts.forEachChild(node, find);
  const body = find(source);
  // A template has no function of its own, and renders nothing without its lines.
  if (!body)
    return text
      .split("\n")
      .toSpliced(line - 1, endLine - line + 1, "<!---->")
      .join("\n");
  const kept = body.statements?.find((one) => one.getText().startsWith("super("))?.getText() ?? "";
  return `${isComponent ? "" : "// @ts-nocheck\n"}${text.slice(0, body.getStart())}{ ${kept} }${text.slice(body.end)}`;
}

/** Gives the pseudo-tested functions whose removal the suite does notice. */
export function refutedAmong(functions, copy, [program, ...args]) {
  return functions.filter((accused) => {
    const file = path.join(copy, accused.file);
    const text = readFileSync(file, "utf8");
    writeFileSync(file, emptied(text, accused));
    const { status } = spawnSync(program, args, { cwd: copy, stdio: "ignore" });
    writeFileSync(file, text);
    return status !== 0;
  });
}
