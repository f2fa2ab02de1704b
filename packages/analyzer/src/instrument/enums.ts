import { ts } from "ts-morph";
import { WRONG_TEXT } from "./mutators.js";
import { hook, rangeOf, type Splicer } from "./rewrite.js";

const WRONG_NUMBER = "-7";

/**
 * Lets each member of an enum take a wrong value. A compiler accepts no switch among the members, so the object is
 * changed just after it is made. A `const enum` has no object, and one whose members depend on others is left alone.
 */
export function switchMembers(
  node: ts.EnumDeclaration,
  identifiers: Map<string, ts.Identifier[]>,
  rewrite: Splicer,
): void {
  const { name, members } = node;
  const reads = (identifiers.get(name.text) ?? []).filter(
    (use) => ts.isPropertyAccessExpression(use.parent) && use.parent.expression === use,
  );
  const isPlain = ({ initializer }: ts.EnumMember) =>
    !initializer ||
    ts.isStringLiteralLike(initializer) ||
    /^[-(]*\d[\d\s_.<|+*()-]*$|^0[box]\w+$/.test(initializer.getText());
  const isErased = ts.getCombinedModifierFlags(node) & (ts.ModifierFlags.Const | ts.ModifierFlags.Ambient);
  if (
    isErased ||
    !members.every(isPlain) ||
    reads.some((read) => ts.findAncestor(read, ts.isEnumDeclaration))
  )
    return;

  // A compiler would put the right value in place of each `Enum.Member` in the same file.
  for (const read of reads) rewrite.wrap(read, "Object(", ")");
  const switches: string[] = [];
  let followers = 0;
  for (const member of members.toReversed()) {
    const key = ts.isStringLiteralLike(member.name) ? member.name.text : member.name.getText();
    const isText = member.initializer !== undefined && ts.isStringLiteralLike(member.initializer);
    const value = isText ? WRONG_TEXT : WRONG_NUMBER;
    const edit = {
      mutator: isText ? "StringLiteral" : "NumberLiteral",
      after: `${member.name.getText()} = ${value}`,
    };
    const id = rewrite.add({ kind: "mutant", at: rangeOf(member), within: name.text, names: [key], edit });
    switches.push(`${hook("member", id, name.text, JSON.stringify(key), value, followers)};`);
    followers = member.initializer ? 0 : followers + 1;
  }
  rewrite.wrapRange({ start: node.end - 1, end: node.end }, "", switches.join(""));
}
