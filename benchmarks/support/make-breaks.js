// Checks a proof's verdicts with none of its machinery: each break is written into a copy, and the suite is run there.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

/** Broken code may hang. */
const MOST_MS = 120_000;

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

/** The file with a mutant or a witness written into it. */
function edited(text, { file, line, column, endLine, endColumn, after }) {
  const offsetOf = (row, col) =>
    text.split("\n", row - 1).reduce((sum, { length }) => sum + length + 1, col - 1);
  const code = text.slice(0, offsetOf(line, column)) + after + text.slice(offsetOf(endLine, endColumn));
  return /\.tsx?$/.test(file) ? `// @ts-nocheck\n${code}` : code;
}

/** Up to `count` items, drawn at random but alike in every run. */
function drawn(items, count) {
  const lot = (at) => createHash("sha256").update(String(at)).digest("hex");
  return [...items.keys()]
    .sort((a, b) => lot(a).localeCompare(lot(b)))
    .slice(0, count)
    .map((at) => items[at]);
}

/** What a proof says would happen under some breaks: all its pseudo-tested functions, and a sample of the rest. */
export function claimsOf({ tests, functions, mutants }, count) {
  const having = (status) =>
    drawn(
      mutants.filter((mutant) => mutant.status === status),
      count,
    );
  return {
    "Pseudo-tested functions": functions
      .filter(({ verdict }) => verdict === "pseudo-tested")
      .map((place) => ({ place, write: emptied, passes: true })),
    Witnesses: drawn(
      tests.filter(({ verdict }) => verdict === "proven"),
      count,
    ).map(({ file, witness }) => ({ place: witness, write: edited, files: [file], passes: false })),
    "Killed mutants": having("killed").map((place) => ({
      place,
      write: edited,
      files: place.killedBy.slice(0, 1).map(({ file }) => file),
      passes: false,
    })),
    "Surviving mutants": having("survived").map((place) => ({ place, write: edited, passes: true })),
  };
}

/** Gives the claims that do not hold in the copy. */
export function refutedAmong(claims, copy, [program, ...args]) {
  return claims.filter(({ place, write, files = [], passes }) => {
    const file = path.join(copy, place.file);
    const text = readFileSync(file, "utf8");
    writeFileSync(file, write(text, place));
    const { status } = spawnSync(program, [...args, ...files], {
      cwd: copy,
      stdio: "ignore",
      timeout: MOST_MS,
    });
    writeFileSync(file, text);
    return (status === 0) !== passes;
  });
}
