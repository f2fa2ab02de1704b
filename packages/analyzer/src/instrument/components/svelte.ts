import type { Range } from "@truegreen/core/trials";
import { FOOTER, literalOf, RAW_TEXT, type Component, type Use } from "./component.js";

/** The parts of the tree that `parse` in svelte/compiler gives in Svelte 4, and in Svelte 5 when asked for the same. */
interface Node extends Range {
  type: string;
  name?: string;
  data?: string;
  expression?: Range | null;
  attributes?: Node[];
  value?: Node[] | true;
  children?: Node[];
  else?: Node;
  pending?: Node;
  then?: Node;
  catch?: Node;
}
interface Compiler {
  parse(text: string, options: object): { html: Node; instance?: Range; module?: Range };
}

/** A comment, or a script or style with its opening tag and its content. */
const BLOCK = /<!--.*?-->|(<(script|style)(?=[\s>])(?:"[^"]*"|'[^']*'|[^"'>])*>)(.*?)<\/\2\s*>/gs;
const USES: Record<string, Use | undefined> = {
  IfBlock: "condition",
  Class: "condition",
  EachBlock: "code",
  AwaitBlock: "code",
  EventHandler: "code",
  RawMustacheTag: { attribute: "html" },
};

/**
 * Instruments the scripts and the markup of a component. A block around the markup would leave a comment in the
 * document and spoil every snapshot, so only its text and its expressions can be made wrong.
 */
export function instrumentSvelte(component: Component, load: (id: string) => unknown): void {
  const { text, rewrite } = component;
  const scripts = new Map<number, Range & { language?: string }>();
  // A script or a style may be in a language that only the project's preprocessor reads.
  const markup = text.replace(BLOCK, (whole, tag: string | undefined, _, content: string, at: number) => {
    if (tag === undefined) return whole;
    const start = at + tag.length;
    const language = /\slang=["']?(ts|typescript)\b/.test(tag) ? "ts" : undefined;
    scripts.set(at, { start, end: start + content.length, language });
    return tag + " ".repeat(content.length) + whole.slice(tag.length + content.length);
  });
  const tree = component.parse(() => (load("svelte/compiler") as Compiler).parse(markup, { modern: false }));

  const [module, instance] = [tree.module, tree.instance].map((node) => node && scripts.get(node.start));
  for (const script of [module, instance]) if (script) component.script(script, script.language);
  visit(tree.html, component);
  if (module) rewrite.insert(module.end, FOOTER);
  else {
    const language = instance?.language ? ' lang="ts"' : "";
    rewrite.insert(text.length, `\n<script context="module"${language}>${FOOTER}</script>`);
  }
}

function visit(node: Node, component: Component): void {
  const { type, name = "", expression, attributes = [], children = [] } = node;
  if (type === "Options") return;
  const written = component.text.slice(
    node.start,
    type === "Text" || type === "Class" ? node.end : node.start,
  );
  const use = USES[type];
  // In `class:active`, the expression is the name itself.
  if (use && expression && (type !== "Class" || written.includes("="))) component.expression(expression, use);
  else if (type === "MustacheTag" && expression) component.interpolation(rangeOf(node), expression);
  else if (type === "Text" && trimmed(written)) {
    const start = node.start + written.indexOf(trimmed(written));
    const slot = { start, end: start + trimmed(written).length };
    component.rewrite.replace(slot, `{${component.showsText(slot)}${literalOf(trimmed(node.data ?? ""))}}`);
  } else if (type === "Attribute" && Array.isArray(node.value)) {
    for (const part of node.value) {
      if (part.type === "MustacheTag" && part.expression)
        component.expression(part.expression, /^on[a-z]/.test(name) ? "code" : { attribute: name });
    }
  }
  const content = type === "Element" && RAW_TEXT.test(name) ? [] : children;
  for (const inner of [...attributes, ...content, node.else, node.pending, node.then, node.catch])
    if (inner) visit(inner, component);
}

const rangeOf = ({ start, end }: Range): Range => ({ start, end });

/** A space that does not break is text like any other. */
const trimmed = (text: string) => /[^ \t\r\n](.*[^ \t\r\n])?/s.exec(text)?.[0] ?? "";
