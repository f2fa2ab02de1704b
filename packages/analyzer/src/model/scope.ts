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

/**
 * An import is live: a spy on the module shows through it. It is a class because V8 keeps the getter of an
 * object literal in its old generation, and with it all of a finished file.
 */
export class ImportBinding implements Binding {
  readonly mutable = false;

  constructor(
    readonly region: object,
    private readonly read: () => Value,
  ) {}

  get value(): Value {
    return this.read();
  }

  set value(_) {
    // An import cannot be assigned to.
  }
}

/** The variables of one block, function or module. */
export class LexicalScope {
  private bindings: Map<string, Binding> | undefined = undefined;

  constructor(
    readonly parent: LexicalScope | undefined,
    /** The project file whose code this is. */
    readonly file: string = parent?.file ?? "",
    private readonly isFunction = false,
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

  /** What a `var` of this name would declare again. */
  findInFunction(name: string): Binding | undefined {
    return this.own(name) ?? (this.isFunction ? undefined : this.parent?.findInFunction(name));
  }
}
