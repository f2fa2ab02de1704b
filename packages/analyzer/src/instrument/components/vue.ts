import { createHash } from "node:crypto";
import { HOOK, type Range } from "@truegreen/core/trials";
import { hook } from "../rewrite.js";
import { FOOTER, literalOf, RAW_TEXT, type Component, type Use } from "./component.js";

// The parts of what `parse` in vue/compiler-sfc gives, from Vue 3.2 on.
interface Located {
  loc: { start: { offset: number }; end: { offset: number } };
}
interface Expression extends Located {
  content: string;
}
interface Directive extends Located {
  type: number;
  name: string;
  exp?: Expression;
  arg?: Expression;
}
type Node = Located &
  (
    | { type: typeof ELEMENT; tag: string; props: Directive[]; children: Node[] }
    | { type: typeof TEXT; content: string }
    | { type: typeof COMMENT }
    | { type: typeof INTERPOLATION; content: Expression }
  );
interface Block extends Located {
  lang?: string;
  src?: string;
  ast?: { children: Node[] };
}
interface Compiler {
  version?: string;
  parse(
    text: string,
    options: object,
  ): { descriptor: Record<"script" | "scriptSetup" | "template", Block | null>; errors: Error[] };
}

const [ELEMENT, TEXT, COMMENT, INTERPOLATION, DIRECTIVE] = [1, 2, 3, 5, 7] as const;
const LOOP_VARIABLES = /^.*?\s(in|of)\s+/s;

const rangeOf = ({ loc }: Located): Range => ({ start: loc.start.offset, end: loc.end.offset });

/** Instruments the scripts and the template of a single-file component. */
export function instrumentVue(component: Component, load: (id: string) => unknown): void {
  const { file, text, rewrite } = component;
  const { script, scriptSetup, template } = component.parse(() => {
    const compiler = load("vue/compiler-sfc") as Compiler;
    if (!compiler.version) throw new Error("Components can be broken from Vue 3 on.");
    const { descriptor, errors } = compiler.parse(text, { filename: file, sourceMap: false });
    if (errors[0]) throw errors[0];
    if (descriptor.script?.src) throw new Error("Its script lies in another file.");
    return descriptor;
  });
  for (const block of [script, scriptSetup]) if (block) component.script(rangeOf(block), block.lang);

  // A template sees nothing of its module, and only a few globals. So the hook travels on one of those.
  const handle = `Math.${HOOK}_${createHash("sha256").update(file).digest("hex").slice(0, 12)}`;
  if (template?.ast && (template.lang ?? "html") === "html") {
    const markup = new Template(component, handle);
    markup.makeGuttable(template.ast.children);
    for (const node of template.ast.children) markup.visit(node);
  }

  const footer = `\n;${handle} = ${HOOK};${FOOTER}`;
  if (script) rewrite.insert(rangeOf(script).end, footer);
  else {
    const language = scriptSetup?.lang ? ` lang="${scriptSetup.lang}"` : "";
    const body = `// @ts-nocheck${footer}${scriptSetup ? "" : "export default {};\n"}`;
    rewrite.insert(text.length, `\n<script${language}>\n${body}</script>\n`);
  }
}

class Template {
  constructor(
    private readonly component: Component,
    private readonly handle: string,
  ) {}

  /** The blanks keep two braces apart, which would end an interpolation. */
  readonly #escape = (code: string) => ` ${code.replaceAll(`${HOOK}()`, `${this.handle}()`)} `;

  /** Puts a first branch before all that is rendered. A single root stays one, so that attributes still fall through. */
  makeGuttable(children: Node[]): void {
    const { rewrite, name } = this.component;
    const roots = children.filter(
      (node) => node.type !== COMMENT && (node.type !== TEXT || node.content.trim()),
    );
    const [first, last] = [roots[0], roots.at(-1)];
    if (!first || !last) return;
    const body = { start: rangeOf(first).start, end: rangeOf(last).end };
    const id = rewrite.add({
      kind: "function",
      name,
      within: name,
      at: body,
      body,
      returnsValue: true,
      markup: { slots: [body] },
    });
    rewrite.insert(
      body.start,
      this.#escape(`<template v-if="${hook("enter", id)}">{{ ${hook("gutted")} }}</template>`).trim(),
    );

    const directive = (node: Node, pattern: RegExp) =>
      node.type === ELEMENT
        ? node.props.find((one) => one.type === DIRECTIVE && pattern.test(one.name))
        : undefined;
    const condition = directive(first, /^if$/);
    const isSingle = roots.slice(1).every((node) => directive(node, /^else/));
    if (!isSingle || first.type !== ELEMENT) rewrite.wrapRange(body, "<template v-else>", "</template>");
    else if (condition) rewrite.insert(rangeOf(condition).start + "v-".length, "else-");
    else rewrite.insert(body.start + `<${first.tag}`.length, " v-else");
  }

  visit(node: Node): void {
    const { component } = this;
    const range = rangeOf(node);
    if (node.type === TEXT && node.content.trim()) {
      component.rewrite.replace(
        range,
        `{{${this.#escape(component.showsText(range))}${literalOf(node.content)} }}`,
      );
    } else if (node.type === INTERPOLATION && this.#isAsWritten(node.content)) {
      component.interpolation(range, rangeOf(node.content), this.#escape);
    } else if (node.type === ELEMENT) {
      // The parser leaves no trace of `v-pre`.
      const tag = component.text.slice(range.start, node.children[0]?.loc.start.offset ?? range.end);
      if (/\sv-pre[\s/>]/.test(tag)) return;
      for (const one of node.props) this.#directive(one);
      if (!RAW_TEXT.test(node.tag)) for (const child of node.children) this.visit(child);
    }
  }

  #directive(directive: Directive): void {
    const { exp } = directive;
    const use = directive.type === DIRECTIVE ? useOf(directive) : undefined;
    const quote = this.component.text[rangeOf(directive).end - 1];
    if (!use || !exp || !this.#isAsWritten(exp) || (quote !== '"' && quote !== "'")) return;
    const { start, end } = rangeOf(exp);
    const skipped = directive.name === "for" ? (LOOP_VARIABLES.exec(exp.content)?.[0].length ?? 0) : 0;
    const escape = (code: string) => this.#escape(quote === '"' ? code.replaceAll('"', "'") : code);
    this.component.expression({ start: start + skipped, end }, use, escape);
  }

  /** The parser has decoded any entity, and positions in such an expression are then of no use. */
  #isAsWritten(expression: Expression): boolean {
    const { start, end } = rangeOf(expression);
    return expression.content !== "" && this.component.text.slice(start, end) === expression.content;
  }
}

/** `v-model` and `v-slot` name variables, and three attributes are for Vue itself. */
function useOf({ name, arg }: Directive): Use | undefined {
  if (/^(if|else-if|show)$/.test(name)) return "condition";
  if (/^(html|text)$/.test(name)) return { attribute: name };
  if (name === "bind" && arg)
    return /^(key|ref|is)$/.test(arg.content) ? undefined : { attribute: arg.content };
  return /^(for|on|bind)$/.test(name) ? "code" : undefined;
}
