/** The most probes that one call may pass. It ends an endless loop the same way on every machine. */
const FUEL = 200_000;
const MOST_OPERANDS = 40;

/** What probed code calls. It records the paths taken, and makes one path's change when asked to. */
export class Probes {
  taken = new Set<number>();
  /** The path whose change is in force. */
  changed: number | undefined;
  /** Numbers that the code compared with: likely boundaries. */
  readonly operands = new Set<number>();
  /** The last value thrown by a `throw` of the project, as opposed to by the language. */
  lastThrown: unknown;
  private fuel = Infinity;

  constructor(private readonly giveUp: () => never) {}

  start(changed?: number, fuel = FUEL): void {
    this.taken = new Set();
    this.changed = changed;
    this.fuel = fuel;
    this.lastThrown = this;
  }

  tick(): void {
    if (--this.fuel < 0) this.giveUp();
  }

  skips(id: number): boolean {
    this.tick();
    this.taken.add(id);
    return this.changed === id;
  }

  test(id: number, condition: unknown): boolean {
    return Boolean(condition) !== this.skips(condition ? id : id + 1);
  }

  compare(id: number, left: number, operator: string, right: number): boolean {
    if (typeof right === "number" && this.operands.size < MOST_OPERANDS) this.operands.add(right);
    if (left <= right && left >= right) return operator.endsWith("=") !== this.skips(id);
    return operator.startsWith("<") ? left < right : left > right;
  }

  label(id: number, value: unknown): unknown {
    return this.changed === id ? this : value;
  }

  thrown(error: unknown): unknown {
    return (this.lastThrown = error);
  }
}
