import { ts } from "ts-morph";
import type { Test } from "../model/model.js";
import { walk } from "../source/syntax.js";

/** Whether a test takes `done`, and names it only between these places. If it never gets there, it fails by its timeout. */
export function endsOnlyBetween({ body }: Test, start: number, end: number): boolean {
  const name = body?.parameters[0]?.name.getText() ?? "";
  if (!body?.body || !/^(done|cb|callback|next)$/.test(name)) return false;
  const uses: ts.Node[] = [];
  walk(body.body, (node) => {
    if (ts.isIdentifier(node) && node.text === name) uses.push(node);
  });
  return uses.length > 0 && uses.every((use) => use.pos >= start && use.end <= end);
}
