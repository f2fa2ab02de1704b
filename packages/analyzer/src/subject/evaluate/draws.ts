import { ts } from "ts-morph";
import { walk } from "../../source/syntax.js";

/** Gives the source of one value, drawn from the pool. */
export type Draw = (pool: Pool) => string;

const LONGEST_TEXT = 40;
const LONGEST_FILL = 5000;

/** The values worth trying on a function: those that its code and its tests hold. Its choices are seeded. */
export class Pool {
  readonly numbers = [0, 1, 2, 3, 10, 100, -1, 1.5];
  readonly texts = ["", "a", "abc", "Hello World", " "];
  private seed = 1;

  /** Park and Miller's generator. */
  random(): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed / 2147483647;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)] as Item;
  }

  addNumber(value: number): void {
    const near = [value, value - 1, value + 1].filter(
      (one) => Number.isFinite(one) && !this.numbers.includes(one),
    );
    this.numbers.push(...near);
  }

  addText(text: string): void {
    if (text.length <= LONGEST_TEXT && !this.texts.includes(text)) this.texts.push(text);
  }

  /** Takes the constants that some code decides by. Messages are left out: they are results, not inputs. */
  learn(root: ts.Node): void {
    walk(root, (node) => {
      if (ts.isNumericLiteral(node)) this.addNumber(Number(node.text));
      if (ts.isStringLiteralLike(node) && !/ \S+ /.test(node.text) && !isTypeName(node))
        this.addText(node.text);
      if (!ts.isRegularExpressionLiteral(node)) return;
      const pattern = node.text.slice(1, node.text.lastIndexOf("/"));
      for (const choice of pattern.split("|")) this.addText(sampleOf(choice));
    });
  }

  /** A length that the code may compare with. */
  size = (): number =>
    this.pick(this.numbers.filter((n) => Number.isInteger(n) && n >= 0 && n <= LONGEST_FILL));
}

const isTypeName = ({ parent }: ts.Node) =>
  ts.isBinaryExpression(parent) && ts.isTypeOfExpression(parent.left);

/** A text that a simple pattern is likely to match. Whether it does is seen when it is tried. */
const sampleOf = (pattern: string) =>
  pattern
    .replace(/\[\^[^\]]*\]/g, "a")
    .replace(/\[(\\?.)[^\]]*\]/g, "$1")
    .replace(/(\\?.)\{(\d{1,2})(,\d*)?\}/g, (_, unit: string, times: string) => unit.repeat(Number(times)))
    .replace(
      /\\(.)|\(\?(?::|<\w+>)|[()^$*+?]/g,
      (_, escaped = "") =>
        ({ d: "1", w: "a", s: " ", S: "a", b: "", n: "\n" })[escaped as string] ?? (escaped as string),
    );

export const drawNumber: Draw = (pool) => String(pool.pick(pool.numbers));

export const drawText: Draw = (pool) => {
  const roll = pool.random();
  if (roll < 0.1) {
    const size = pool.size();
    return size > 8 ? `"a".repeat(${size})` : JSON.stringify("a".repeat(size));
  }
  const parts = roll < 0.6 ? 1 : roll < 0.85 ? 2 : 3;
  return JSON.stringify(Array.from({ length: parts }, () => pool.pick(pool.texts)).join(""));
};

export const oneOf =
  (draws: readonly Draw[]): Draw =>
  (pool) =>
    pool.pick(draws)(pool);

export const constant =
  (...sources: string[]): Draw =>
  (pool) =>
    pool.pick(sources);

export const drawBoolean = constant("true", "false");

export const listOf =
  (item: Draw | undefined): Draw =>
  (pool) => {
    if (!item) return "[]";
    const size = pool.random() < 0.2 ? pool.size() : pool.pick([0, 1, 1, 2, 2, 3]);
    if (size > 3) return `Array(${size}).fill(${item(pool)})`;
    return `[${Array.from({ length: size }, () => item(pool)).join(", ")}]`;
  };

export interface Member {
  /** As source. */
  readonly key: string;
  readonly draw: Draw;
  readonly isOptional: boolean;
}

export const objectOf =
  (members: readonly Member[]): Draw =>
  (pool) => {
    const optional = members.filter(({ isOptional }) => isOptional).length;
    const given = members.filter(
      ({ isOptional }) => !isOptional || pool.random() < Math.min(0.6, 2 / optional),
    );
    return given.length > 0
      ? `{ ${given.map(({ key, draw }) => `${key}: ${draw(pool)}`).join(", ")} }`
      : "{}";
  };
