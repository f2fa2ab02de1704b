export type Call = (...args: unknown[]) => unknown;

/** Puts a handler in front of a method, where this Node has it. The method keeps its name and properties. */
export function intercept(
  owner: object,
  name: string,
  handle: (proceed: Call, args: unknown[], self: unknown) => unknown,
): void {
  const original = Reflect.get(owner, name) as Call | undefined;
  if (!original) return;
  const apply = (_: unknown, self: unknown, args: unknown[]) =>
    handle((...given) => Reflect.apply(original, self, given), args, self);
  Reflect.set(owner, name, new Proxy(original, { apply }));
}

/** The same for a class: `adjust` gives the arguments to construct it with, or throws. */
export function interceptConstruction(
  owner: object,
  name: string,
  adjust: (args: unknown[]) => unknown[],
): void {
  const original = Reflect.get(owner, name) as new () => object;
  const construct = (_: unknown, args: unknown[], target: typeof original) =>
    Reflect.construct(original, adjust(args), target) as object;
  Reflect.set(owner, name, new Proxy(original, { construct }));
}
