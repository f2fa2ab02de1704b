import { byPlace } from "../text/lists.js";
import { clipped } from "../text/shown-text.js";
import type { JudgedMutant, Proof } from "./proof.js";

/** A surviving mutant, with the assertion that would catch it. */
export interface Survivor extends JudgedMutant {
  advice: string;
}

/** The mutators whose survival most often hides a bug come first. Any other, such as a message's text, comes last. */
const BY_RISK = [
  "CallRemoval",
  "BlockStatement",
  "ArithmeticOperator",
  "AssignmentOperator",
  "EqualityOperator",
  "ConditionalExpression",
  "LogicalOperator",
  "BooleanLiteral",
  "UpdateOperator",
  "UnaryOperator",
  "MethodExpression",
  "NumberLiteral",
];
const LONGEST_QUOTE = 60;

/** A mutant that was seen to change a result is surely not equivalent to the code. */
function rankOf({ mutator, difference }: JudgedMutant): number {
  const risk = BY_RISK.includes(mutator) ? BY_RISK.indexOf(mutator) : BY_RISK.length;
  return difference ? risk - BY_RISK.length - 1 : risk;
}

/**
 * The survivors worth a person's time, the most telling first. A line has at most one. None lies in a function that is
 * pseudo-tested or a block that can be removed whole, as that says all there is to say.
 */
export function survivorsOf({ mutants, functions }: Pick<Proof, "mutants" | "functions">): Survivor[] {
  const survived = mutants.filter(({ status }) => status === "survived");
  const taken = new Set<string>();
  const take = (file: string, from: number, to = from) => {
    for (let line = from; line <= to; line++) taken.add(`${line} ${file}`);
  };
  for (const { verdict, file, line, endLine } of functions)
    if (verdict === "pseudo-tested") take(file, line, endLine);
  for (const { mutator, file, line, endLine } of survived)
    if (mutator === "BlockStatement") take(file, line + 1, endLine - 1);

  const survivors: Survivor[] = [];
  for (const mutant of survived.sort((a, b) => rankOf(a) - rankOf(b) || byPlace(a, b))) {
    if (!taken.has(`${mutant.line} ${mutant.file}`)) survivors.push({ ...mutant, advice: adviceOn(mutant) });
    take(mutant.file, mutant.line);
  }
  return survivors;
}

const quoted = (code: string) => `\`${clipped(code.replace(/\s+/g, " "), LONGEST_QUOTE)}\``;

function adviceOn({ mutator, before, after, difference, function: name }: JudgedMutant): string {
  if (difference) {
    const call = `${difference.function}(${difference.arguments.map((one) => JSON.stringify(one)).join(", ")})`;
    const [right, wrong] = [difference.result, difference.instead].map((one) => JSON.stringify(one));
    return `Assert that \`${call}\` gives \`${right}\`. With the change it gives \`${wrong}\`.`;
  }
  const where = (situation: string) =>
    `Assert ${name === undefined ? "the outcome" : `what ${quoted(name)} does`} where ${situation}.`;
  const [, left, right] = /^([^<>]+?)\s*[<>]=?\s*([^<>]+)$/.exec(before) ?? [];
  const isBoundary = before.includes("<") === after.includes("<");
  if (mutator === "EqualityOperator" && left && right && isBoundary)
    return where(`${quoted(left)} equals ${quoted(right)}`);
  switch (mutator) {
    case "CallRemoval":
      return `Assert the effect of ${quoted(before.replace(/;$/, ""))}.`;
    case "BlockStatement":
      return `Assert the effect of ${quoted(before)}.`;
    case "Markup":
      return "Assert a text that the component shows.";
    case "Binding":
      return `Assert the attribute or property that is bound to ${quoted(before)}.`;
    case "ConditionalExpression":
      return where(
        `${quoted(before)} is ${after === "true" ? "false" : "true"}, and that decides the result`,
      );
    case "LogicalOperator":
      return where(`only one side of ${quoted(before)} holds`);
    case "OptionalChaining":
      return where(`the value before \`?.\` in ${quoted(before)} is missing`);
    case "Regex":
      return where(`a text matches only one of ${quoted(before)} and ${quoted(after)}`);
    default:
      return /Literal$|^ArrayDeclaration$/.test(mutator) && !before.startsWith("!")
        ? `Assert a result that depends on ${quoted(before)}.`
        : where(`${quoted(before)} differs from ${quoted(after)}`);
  }
}
