import type { RewriteObjection, TextEdit } from "@truegreen/core/rewrite";
import { ts } from "ts-morph";
import { excerpt, spanOf } from "../source/syntax.js";
import { commonJsExport } from "../source/top-level.js";
import type { Original } from "./find-original.js";
import { insert, terminator } from "./mender.js";

const STARTS_PROGRAM =
  /^(void |await )?((main|run|start|bootstrap|serve)\w*\(|\(async\b|[\w.]+\.(listen|parseAsync|exit)\(|program\.parse\()/;
/** In these files an export means something: Next.js and SvelteKit refuse an unknown one, or serve it. */
const FRAMEWORK_FILE = /(^|\/)app\/(.*\/)?(route|page|layout)\.\w+$|(^|\/)\+(page|layout|server)\b/;

/** What it takes for a test to import an original: nothing, an export, or more than a repair may do. */
export function reachOriginal(original: Original): { exportEdit?: TextEdit; objection?: RewriteObjection } {
  const { file, name, node, exported } = original;
  const source = node.getSourceFile();
  const remedy = `Move \`${name}\` to a module of its own, and import it there and in the test.`;
  const start = source.statements.find((statement) => STARTS_PROGRAM.test(statement.getText()));
  if (start) {
    const message = `To import ${file} would run \`${excerpt(start, 40)}\`, on line ${spanOf(start).line}. ${remedy}`;
    return { objection: { code: "runs-on-import", message } };
  }
  if (exported !== undefined) return {};
  const isFrameworks =
    FRAMEWORK_FILE.test(file) || source.statements.some((each) => /^["']use server/.test(each.getText()));
  const exportEdit = isFrameworks ? undefined : exportEditOf(original, source);
  if (exportEdit) return { exportEdit };
  return { objection: { code: "not-exported", message: `${file} cannot export \`${name}\`. ${remedy}` } };
}

/** Undefined for a plain script, which an export would turn into a module. */
function exportEditOf({ name, node }: Original, source: ts.SourceFile): TextEdit | undefined {
  const last = source.statements.findLast((statement) => commonJsExport(statement));
  if (!last) {
    const statement = ts.findAncestor(node, ({ parent }) => parent === source);
    return statement && ts.isExternalModule(source) ? insert(statement.getStart(), "export ") : undefined;
  }
  const { exported, value } = commonJsExport(last) ?? {};
  const member =
    exported === "*" && value && ts.isObjectLiteralExpression(value) ? value.properties.at(-1) : undefined;
  // A constant below the list does not exist yet when the list is made.
  if (member && node.pos < last.pos) return insert(member.end, `, ${name}`);
  return insert(source.text.trimEnd().length, `\nmodule.exports.${name} = ${name}${terminator(source)}`);
}
