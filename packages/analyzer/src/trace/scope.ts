import type { Value } from "./value.js";

export interface Binding {
  value: Value;
  /** The region of certain execution that declared it. A write from any other may not happen. */
  readonly region: object;
  readonly mutable: boolean;
  /** What callbacks, which may run at any time, have written to it. */
  volatile?: Value | undefined;
  /** The code that may call a function which reads it, and the run in which it may; none if in every run. */
  reader?: { readonly by: Value; readonly run: number | undefined };
}

/** The variables of one block, function or module. */
export class Scope {
  private bindings: Map<string, Binding> | undefined = undefined;

  constructor(
    readonly parent: Scope | undefined,
    /** The project file whose code this is. */
    readonly file: string = parent?.file ?? "",
  ) {}

  declare(name: string, binding: Binding): void {
    (this.bindings ??= new Map()).set(name, binding);
  }

  own(name: string): Binding | undefined {
    return this.bindings?.get(name);
  }

  find(name: string): Binding | undefined {
    return this.bindings?.get(name) ?? this.parent?.find(name);
  }
}
