import path from "node:path";
import { messageOf } from "@truegreen/core/text";
import { HOOK, type FunctionProbe, type Instrumented, type Range } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { parseSource, SourceError } from "../../source/parse.js";
import { findNode, unwrap } from "../../source/syntax.js";
import { isReplaceable } from "../handovers.js";
import { WRONG_TEXT } from "../mutators.js";
import { namesUsed } from "../names.js";
import { instrumentProduction } from "../production.js";
import { hook, NO_TYPE_CHECKS, rangeOf, Splicer, type Placement } from "../rewrite.js";

/** Marks the place, in a script that runs at import, for the code that defines the hook. */
export const FOOTER = `\n/* ${HOOK} */\n`;
/** The attributes that are either there or not. */
const SWITCHES = /^(disabled|checked|selected|hidden|readonly|required|open|multiple|inert)$/;
/** The elements whose content is not markup. */
export const RAW_TEXT = /^(textarea|style|script)$/;

/** What an expression in markup is for. The value of an attribute comes with that attribute's name. */
export type Use = "condition" | "code" | { attribute: string };

/** One Vue or Svelte file, and what is the same in instrumenting either. */
export class Component {
  readonly name: string;
  readonly rewrite: Splicer;
  /** The probe that makes all its text wrong at once, and leaves its elements in place. */
  #texts: { id: number; probe: FunctionProbe; slots: Range[] } | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    this.name = path.posix.parse(file).name;
    this.rewrite = new Splicer(text);
    this.rewrite.add({ kind: "module", holdsState: true });
  }

  /** Runs the framework's parser. Whatever goes wrong there, the file is left as it is. */
  parse<Tree>(read: () => Tree): Tree {
    try {
      return read();
    } catch (error) {
      const [message = ""] = messageOf(error).split("\n");
      throw new SourceError({ file: this.file, cause: "unparsable", message });
    }
  }

  script({ start, end }: Range, language = "js"): void {
    const source = parseSource(`${this.file}.${language}`, this.text.slice(start, end));
    this.rewrite.insert(start, NO_TYPE_CHECKS);
    instrumentProduction(source, this.rewrite.piece({ offset: start, within: this.name }), {
      isInComponent: true,
    });
  }

  /** Mutates an expression of the markup. Anything else, such as a list of statements, is left as it is. */
  expression({ start, end }: Range, use: Use, escape?: Placement["escape"]): void {
    const isCondition = use === "condition" || (use !== "code" && SWITCHES.test(use.attribute));
    const opening = isCondition ? "if (" : "return (";
    const source = parsedOrNothing(`${opening}${this.text.slice(start, end)}\n);`);
    const [statement] = source?.statements ?? [];
    const written = (statement as ts.IfStatement | ts.ReturnStatement | undefined)?.expression;
    if (!source || !written || isFixedData(unwrap(written))) return;

    const rewrite = this.rewrite.piece({ offset: start - opening.length, within: this.name, escape });
    const value = ts.isParenthesizedExpression(written) ? written.expression : written;
    if (!isCondition && use !== "code" && isReplaceable(value)) {
      const names = [use.attribute, ...namesUsed(value)];
      const id = rewrite.add({
        kind: "mutant",
        at: rangeOf(value),
        names,
        edit: { mutator: "Binding", after: WRONG_TEXT },
      });
      rewrite.wrap(value, `(${hook("on", id)} ? ${WRONG_TEXT} : (`, "))");
    }
    instrumentProduction(source, rewrite, { isInComponent: true });
  }

  /** Notes a text or an interpolation. Gives the code to put before its value, by which that can be made wrong. */
  showsText(slot: Range): string {
    if (!this.#texts) {
      const slots: Range[] = [];
      const probe: FunctionProbe = {
        kind: "function",
        within: this.name,
        returnsValue: true,
        markup: { slots },
      };
      this.#texts = { id: this.rewrite.add(probe), probe, slots };
    }
    const { id, probe, slots } = this.#texts;
    slots.push(slot);
    probe.at = probe.body = { start: slots[0]?.start ?? slot.start, end: slot.end };
    return `${hook("enter", id)} ? ${hook("gutted")} : `;
  }

  /** An expression whose value is shown as text, with the tag around it. */
  interpolation(tag: Range, expression: Range, escape?: Placement["escape"]): void {
    this.rewrite.piece({ offset: 0, escape }).wrapRange(expression, `${this.showsText(tag)}(`, ")");
    this.expression(expression, "code", escape);
  }

  result(): Instrumented {
    const code = this.rewrite.toString();
    return { code, footerAt: code.lastIndexOf(FOOTER), probes: this.rewrite.probes, helpers: [] };
  }
}

/** A text as a literal that holds none of the characters that mean something in markup. */
export const literalOf = (text: string): string =>
  JSON.stringify(text).replace(/[<>&{}]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);

function parsedOrNothing(code: string): ts.SourceFile | undefined {
  try {
    return parseSource("expression.ts", code);
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}

/** A compiler makes such an object once. With a switch in it, each rendering would hand on a new one. */
function isFixedData(value: ts.Expression): boolean {
  const isVariable = (node: ts.Node) =>
    ts.isIdentifier(node) && !(ts.isPropertyAssignment(node.parent) && node.parent.name === node);
  return (
    (ts.isObjectLiteralExpression(value) || ts.isArrayLiteralExpression(value)) &&
    !findNode(value, isVariable)
  );
}
