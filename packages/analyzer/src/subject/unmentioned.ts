import { ts } from "ts-morph";
import { unwrap } from "../source/syntax.js";
import { thrownMessage } from "./readings.js";
import type { Path } from "./sites.js";

const EXPECTS_ANY_ERROR = /toThrow(Error)?\((\w*)\)|\b(throws|rejects)\(|catch \(/;
/** Smaller numbers turn up in tests by accident, as a length or a count. */
const SMALLEST_BOUND = 10;

/** Whether a comparison is with a number such as -1, 0 or 1, on which ordinary input stands all the time. */
export const hasSmallBound = ({ node }: Path): boolean =>
  ts.isBinaryExpression(node) &&
  [node.left, node.right].some((side) => Math.abs(Number(side.getText())) < SMALLEST_BOUND);

/**
 * For code that tests may run in ways that cannot be followed: whether a path needs, or gives, a value that
 * none of those tests holds. That is good evidence that they miss it, though no proof.
 */
export function unmentionedIn(
  tests: readonly string[],
  production: readonly string[],
): (path: Path) => boolean {
  let lowered: string[] | undefined;
  const inTests = (text: string) =>
    (lowered ??= tests.map((test) => test.toLowerCase())).some((test) => test.includes(text.toLowerCase()));

  /** A test may expect an error by any two words of its message, or expect one without saying which. */
  function isExpected(message: string, name: string): boolean {
    const words = message.split(/\s+/);
    const pairs = words
      .slice(1)
      .map((word, at) => `${words[at] ?? ""} ${word}`)
      .filter((pair) => pair.length > 8);
    return (
      [message, ...pairs].some(inTests) ||
      tests.some((test) => test.includes(name) && EXPECTS_ANY_ERROR.test(test))
    );
  }

  return (path) => {
    const message = thrownMessage(path);
    if (message) return !isExpected(message, path.owner.ownName);
    const { node, kind, situation } = path;
    const compared = ts.isCaseClause(node)
      ? node.expression
      : ts.isBinaryExpression(node)
        ? unwrap(node.right)
        : undefined;
    if (kind === "boundary" && compared && ts.isNumericLiteral(compared)) {
      const number = new RegExp(String.raw`(?<![\w.])${compared.text.replace(".", "\\.")}(?![\w.])`);
      return !hasSmallBound(path) && !tests.some((test) => number.test(test));
    }
    const needsIt = ts.isCaseClause(node) || /===? .* is true$|!==? .* is false$/.test(situation);
    if (
      !needsIt ||
      !compared ||
      !ts.isStringLiteral(compared) ||
      !/^[\w-]{4,}$/.test(compared.text) ||
      situation.includes("typeof")
    )
      return false;
    return !inTests(compared.text) && !production.some((text) => makes(text, compared.text));
  };
}

/** Whether code holds a string as a value, and not just in a comparison or a union type. */
const makes = (code: string, text: string) =>
  code.includes(text) &&
  new RegExp(String.raw`["'\x60](?<!(case|[!=]==|\|) .)${text}["'\x60](?! \|)`).test(code);
