import path from "node:path";
import { roleOf, SOURCE_FILE, stemOf } from "@truegreen/core/project";
import { ts } from "ts-morph";
import type { TestFile } from "../model/model.js";
import { isAsync, isFunction, type FunctionNode } from "../source/syntax.js";
import { topLevelOf, type TopLevel } from "../source/top-level.js";
import type { Definition } from "./local-definitions.js";
import { likeness } from "./same-code.js";

/** The production code that a definition in a test file stands for. */
export interface Original extends TopLevel {
  readonly file: string;
  /** The two are too alike to share only a name. */
  readonly isAlike: boolean;
}

const ALIKE = 0.6;
/** A test that is named after a module, or that names it, needs to resemble it less. */
const NAMED_BONUS = 0.25;
/** Test data goes by the names of constants too, so a value counts only if it is close to the same. */
const ALIKE_VALUE = 0.8;

/** Of the production declarations with a definition's name that can take its place, the most alike. */
export function findOriginal({ tree, file: test, source }: TestFile, copy: Definition): Original | undefined {
  const isNamed = (file: string) =>
    stemOf(file) === stemOf(test) || source.text.includes(path.posix.basename(file));
  const candidates = tree.all
    .filter((file) => SOURCE_FILE.test(file) && ["product", "side"].includes(roleOf(file)))
    .filter((file) => tree.optionalText(file)?.includes(copy.name))
    .flatMap((file) => {
      const module = tree.tryParse(file);
      return (module ? topLevelOf(module) : [])
        .filter(({ name, node }) => name === copy.name && fits(copy, node))
        .map((real) => ({
          ...real,
          file,
          score: likeness(copy.code, real.node) + (isNamed(file) ? NAMED_BONUS : 0),
        }));
    });
  const [best] = candidates.sort((a, b) => b.score - a.score || Number(!a.exported) - Number(!b.exported));
  return best && { ...best, isAlike: best.score >= ALIKE };
}

function fits({ code }: Definition, real: ts.Node): boolean {
  if (isFunction(code)) return isFunction(real) && isCalledAlike(code, real);
  if (ts.isClassLike(code)) return ts.isClassLike(real);
  // A pattern or a schema decides something. To import a plain constant would only make a hollow test look sound.
  const decides = ts.isCallExpression(code) || ts.isRegularExpressionLiteral(code);
  return decides && code.kind === real.kind && likeness(code, real) >= ALIKE_VALUE;
}

/** The original may have gained optional parameters since it was copied. */
const isCalledAlike = (copy: FunctionNode, real: FunctionNode) =>
  isAsync(copy) === isAsync(real) &&
  copy.parameters.length <= real.parameters.length &&
  real.parameters
    .slice(copy.parameters.length)
    .every((extra) => extra.initializer ?? extra.questionToken ?? extra.dotDotDotToken);
