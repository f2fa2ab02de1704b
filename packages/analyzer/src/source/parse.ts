import type { FileProblem } from "@truegreen/core/audit";
import { ts } from "ts-morph";

const MAX_NESTING = 500;

/** In code without semicolons, the parser takes `({ a: 1 })` before a block for the parameters of an arrow function. */
const BLOCK_AFTER_OBJECT = /(\}\)\r?\n\s*)[ \t](?=\{\r?\n)/g;

/** Thrown for a file that cannot be read as source. */
export class SourceError extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem.message);
  }
}

/** Parses a JS or TS file, with parent links and without JSDoc. Throws a `SourceError` if it cannot. */
export function parseSource(file: string, text: string): ts.SourceFile {
  let source = parseWithinStack(file, text);
  // A semicolon takes the place of a space, so every position holds in the file's own text.
  if (syntaxErrors(source).length > 0)
    source = Object.assign(parseWithinStack(file, text.replace(BLOCK_AFTER_OBJECT, "$1;")), { text });
  const [error] = syntaxErrors(source);
  if (error) {
    const line = source.getLineAndCharacterOfPosition(error.start).line + 1;
    const message = ts.flattenDiagnosticMessageText(error.messageText, " ");
    throw new SourceError({ file, cause: "unparsable", message, line });
  }
  linkParents(file, source, 0);
  return source;
}

function parseWithinStack(file: string, text: string): ts.SourceFile {
  const options = {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  try {
    return ts.createSourceFile(file, text, options, false, scriptKind(file));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The parser keeps its state between calls, and an overflow skips its own clean-up.
    ts.createSourceFile("reset.ts", "", options);
    throw tooDeep(file);
  }
}

function scriptKind(file: string): ts.ScriptKind {
  if (/\.[cm]?ts$/.test(file)) return ts.ScriptKind.TS;
  return file.endsWith(".tsx") ? ts.ScriptKind.TSX : ts.ScriptKind.JSX;
}

/** The public route to these needs a Program, which costs more than the parse. */
function syntaxErrors(source: ts.SourceFile): readonly ts.DiagnosticWithLocation[] {
  const { parseDiagnostics } = source as ts.SourceFile & { parseDiagnostics: ts.DiagnosticWithLocation[] };
  return parseDiagnostics.filter(({ code }) => !SLOPPY_MODE_LITERALS.has(code));
}

/** Octal literals and escapes, which Node accepts in CommonJS files. */
const SLOPPY_MODE_LITERALS = new Set([1121, 1487, 1488, 1489]);

function linkParents(file: string, parent: ts.Node, depth: number): void {
  if (depth > MAX_NESTING) throw tooDeep(file);
  ts.forEachChild(parent, (child) => {
    (child as { parent: ts.Node }).parent = parent;
    linkParents(file, child, depth + 1);
  });
}

function tooDeep(file: string): SourceError {
  const message = `The code is nested more than ${MAX_NESTING} levels deep.`;
  return new SourceError({ file, cause: "too-deep", message });
}
