import type { Instrumented, Probe, Range, Source } from "../trials/probes.js";

/** An instrumented file. Its probes are numbered from `base`, for as long as its content stays the same. */
export interface Unit extends Instrumented {
  hash: string;
  base: number;
}

interface Position {
  line: number;
  column: number;
}

/** Every source file of the project, instrumented, and the way back from a probe to its place. */
export class Catalog {
  readonly probes: (Probe | undefined)[] = [];
  readonly #files: string[] = [];
  readonly #lineStarts = new Map<string, number[]>();

  constructor(
    readonly sources: ReadonlyMap<string, Source>,
    readonly units: ReadonlyMap<string, Unit>,
    /** Files that could not be parsed, with the reason. They run as they are. */
    readonly problems: ReadonlyMap<string, string>,
  ) {
    for (const [file, { base, probes }] of units) {
      for (const [position, probe] of probes.entries()) {
        this.probes[base + position] = { ...probe };
        this.#files[base + position] = file;
      }
    }
  }

  /** False where time ran out before every file was instrumented. */
  get isComplete(): boolean {
    return this.units.size + this.problems.size >= this.sources.size;
  }

  /** The probes of each file, in the order of the files. */
  *entries(): Generator<[id: number, probe: Probe, file: string]> {
    for (const [file, { base, probes }] of this.units) {
      for (const [position, probe] of probes.entries())
        yield [base + position, this.probes[base + position] ?? probe, file];
    }
  }

  fileOf(id: number): string {
    return this.#files[id] ?? "";
  }

  textOf(file: string, range?: Range): string {
    return this.sources.get(file)?.text.slice(range?.start, range?.end) ?? "";
  }

  #lineStartsOf(file: string): number[] {
    const starts = this.#lineStarts.get(file) ?? [
      0,
      ...Array.from(this.textOf(file).matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ];
    this.#lineStarts.set(file, starts);
    return starts;
  }

  offsetOf(file: string, { line, column }: Position): number {
    return (this.#lineStartsOf(file)[line - 1] ?? Infinity) + column - 1;
  }

  positionOf(file: string, offset: number): Position {
    const starts = this.#lineStartsOf(file);
    let [line, after] = [0, starts.length];
    while (after - line > 1) {
      const middle = (line + after) >> 1;
      if ((starts[middle] ?? 0) <= offset) line = middle;
      else after = middle;
    }
    return { line: line + 1, column: offset - (starts[line] ?? 0) + 1 };
  }

  spanOf(id: number): { file: string; line: number; endLine: number } {
    const file = this.fileOf(id);
    const { start = 0, end = 0 } = this.probes[id]?.at ?? {};
    return { file, line: this.positionOf(file, start).line, endLine: this.positionOf(file, end).line };
  }
}
