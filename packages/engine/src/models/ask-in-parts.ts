import { packBySize } from "@truegreen/core/review";
import type { Answer, Consultant, Question } from "./consult.js";
import { materialBytes, type Material } from "./fence.js";

export interface Part<Item, Value> {
  items: readonly Item[];
  answer: Answer<Value>;
}

/**
 * Asks about every item, in as few questions as the model has room for. A question that still
 * overflows is halved and asked again. No item is cut or left out.
 */
export async function askInParts<Item extends { material: readonly Material[] }, Value>(
  consultant: Consultant,
  items: readonly Item[],
  questionFor: (part: readonly Item[]) => Question<Value>,
): Promise<Part<Item, Value>[]> {
  async function ask(part: readonly Item[]): Promise<Part<Item, Value>[]> {
    const answer = await consultant.ask({ ...questionFor(part), canSplit: part.length > 1 });
    if (answer.outcome !== "too-large" || part.length === 1) return [{ items: part, answer }];
    const middle = Math.ceil(part.length / 2);
    return askAll([part.slice(0, middle), part.slice(middle)]);
  }
  const askAll = async (parts: readonly (readonly Item[])[]) => (await Promise.all(parts.map(ask))).flat();

  const room = consultant.maxPromptBytes - materialBytes(questionFor([]).material);
  return askAll(packBySize(items, ({ material }) => materialBytes(material), room));
}
