import { HOOK, type Probe, type Range } from "@truegreen/core/trials";
import { ts } from "ts-morph";

export const rangeOf = (node: ts.Node): Range => ({ start: node.getStart(), end: node.end });

/** ts-jest, ts-node and a build step all type-check. */
export const NO_TYPE_CHECKS = "\n// @ts-nocheck\n";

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
  /** For what closes: the length of the code that it wraps. A function wraps its results before the statements around them. */
  closes?: number;
  /** How much of the file's own text it stands in for. */
  replaces?: number;
}

/** Where a piece of code that was parsed by itself lies in its file. */
export interface Placement {
  /** What to add to a position in the piece. */
  offset: number;
  /** The declaration that all of it counts as part of. */
  within?: string;
  /** Makes inserted code fit its surroundings, such as the quotes of an attribute. */
  escape?: (code: string) => string;
}

/** The probes of one file, and the text to insert for them. Outer nodes must be wrapped before inner ones. */
export class Splicer {
  /** Only the outermost wrap may have a comma before it: further in, it would end the switch around it. */
  readonly #guarded = new Set<number>();

  constructor(
    private readonly text: string,
    readonly probes: Probe[] = [],
    private readonly insertions: Insertion[] = [],
    private readonly placement: Placement = { offset: 0 },
  ) {}

  /** A splicer for one piece of the same file, which takes positions in that piece. */
  piece(placement: Placement): Splicer {
    return new Splicer(this.text, this.probes, this.insertions, placement);
  }

  add(probe: Probe): number {
    const { offset, within, escape } = this.placement;
    const placed = ({ start, end }: Range) => ({ start: start + offset, end: end + offset });
    probe.at &&= placed(probe.at);
    if (probe.kind === "function") probe.body &&= placed(probe.body);
    if (within !== undefined && (probe.kind === "function" || probe.kind === "mutant")) probe.within = within;
    const edit = probe.kind === "mutant" ? probe.edit : probe.kind === "handover" ? probe : undefined;
    if (escape && edit?.after) edit.after = escape(edit.after).trim();
    return this.probes.push(probe) - 1;
  }

  insert(position: number, text: string): void {
    this.#push({ position, text, order: this.insertions.length });
  }

  replace({ start, end }: Range, text: string): void {
    this.#push({ position: start, text, order: this.insertions.length, replaces: end - start });
  }

  #push({ position, text, ...rest }: Insertion): void {
    const { offset, escape } = this.placement;
    this.insertions.push({ position: position + offset, text: escape?.(text) ?? text, ...rest });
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
    this.#push({ position: end, text: after, order: -this.insertions.length, closes: end - start });
  }

  /** Counts each turn of a loop, so that an endless one can be ended. */
  guardLoop(node: ts.Node): void {
    if (ts.isIterationStatement(node, false)) this.wrap(node.statement, `{${hook("loop")};`, "}");
  }

  toString(): string {
    const { text } = this;
    let copied = 0;
    const pieces = this.insertions
      .toSorted(
        (a, b) =>
          a.position - b.position ||
          (a.closes ?? text.length + 1) - (b.closes ?? text.length + 1) ||
          a.order - b.order,
      )
      .map(({ position, text: inserted, replaces = 0 }) => {
        const kept = text.slice(copied, position);
        copied = position + replaces;
        return kept + inserted;
      });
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
