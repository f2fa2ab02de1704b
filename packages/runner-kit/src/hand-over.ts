const keyOf = (name: string) => Symbol.for(`truegreen.${name}`);

/** Leaves a value for a module of ours that the runner loads by path, in this same process. */
export function handOver(name: string, value: unknown): void {
  Reflect.set(process, keyOf(name), value);
}

export const takeOver = (name: string): unknown => Reflect.get(process, keyOf(name));
