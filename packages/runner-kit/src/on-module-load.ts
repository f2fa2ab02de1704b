import Module from "node:module";

type Load = (this: Module, filename: string) => void;

/** Calls back with each CommonJS module whose path matches, once it has run and before its importer gets it. */
export function onModuleLoad(pattern: RegExp, callback: (module: Module) => void): void {
  const prototype = Module.prototype as unknown as { load: Load };
  const { load } = prototype;
  prototype.load = function (filename) {
    load.call(this, filename);
    if (pattern.test(filename)) callback(this);
  };
}
