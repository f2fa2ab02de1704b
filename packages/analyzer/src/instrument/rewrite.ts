import { HOOK, type Probe, type Range } from "@truegreen/core/trials";
import { ts } from "ts-morph";

export const rangeOf = (node: ts.Node): Range => ({ start: node.getStart(), end: node.end });

/** A call to one of the switchboard's methods. */
export const hook = (method: string, ...args: (string | number)[]): string =>
  `${HOOK}().${method}(${args.join(", ")})`;

/** The same call, left open for a last argument. */
export const openHook = (method: string, probe: number): string => `${HOOK}().${method}(${probe}, `;

interface Insertion {
  position: number;
  text: string;
  /** At one position: what closes comes first, innermost first; then what opens, outermost first. */
  order: number;
}

/** The probes of one file, and the text to insert for them. Outer nodes must be wrapped before inner ones. */
export class Splicer {
  readonly probes: Probe[] = [];
  readonly #insertions: Insertion[] = [];
  /** Only the outermost wrap may have a comma before it: further in, it would end the switch around it. */
  readonly #guarded = new Set<number>();

  constructor(private readonly source: ts.SourceFile) {}

  add(probe: Probe): number {
    return this.probes.push(probe) - 1;
  }

  insert(position: number, text: string): void {
    this.#insertions.push({ position, text, order: this.#insertions.length });
  }

  wrap(node: ts.Node, before: string, after: string): void {
    // Without semicolons, a line that began with a bracket would continue the line above.
    const isFirst = before.startsWith("(") && beginsStatement(node) && !this.#guarded.has(node.getStart());
    if (isFirst) this.#guarded.add(node.getStart());
    const guard = isFirst ? "void 0, " : "";
    // `return"text"` and the like leave no room for a name.
    this.wrapRange(rangeOf(node), ` ${guard}${before}`, after);
  }

  wrapRange({ start, end }: Range, before: string, after: string): void {
    if (start === end) {
      this.insert(start, before + after);
      return;
    }
    this.insert(start, before);
    this.#insertions.push({ position: end, text: after, order: -this.#insertions.length });
  }

  /** Counts each turn of a loop, so that an endless one can be ended. */
  guardLoop(node: ts.Node): void {
    if (ts.isIterationStatement(node, false)) this.wrap(node.statement, `{${hook("loop")};`, "}");
  }

  toString(): string {
    const { text } = this.source;
    let copied = 0;
    const pieces = this.#insertions
      .toSorted((a, b) => a.position - b.position || a.order - b.order)
      .map((insertion) => text.slice(copied, (copied = insertion.position)) + insertion.text);
    return pieces.join("") + text.slice(copied);
  }
}

function beginsStatement(node: ts.Node): boolean {
  const statement = ts.findAncestor(
    node,
    (ancestor) => ts.isStatement(ancestor) || ts.isSourceFile(ancestor),
  );
  return (
    statement !== undefined && ts.isExpressionStatement(statement) && statement.getStart() === node.getStart()
  );
}
