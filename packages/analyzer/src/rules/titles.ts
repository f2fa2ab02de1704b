import type { Test } from "../model/model.js";
import { wordsIn } from "../source/words.js";

const DOES_NOT_FAIL =
  /\b(not|n't|never|no|without|nothing)\s+(\w+\s+){0,2}?(throw|error|crash|fail|reject|hang|blow|exception|panic|complain|overflow|break|die)|n't (\w+ )?(throw|error|crash|fail|reject|hang|break)|\b(smoke|no-?op|compiles?|type-?checks?|safe(ly)?|silently|survives?|tolerates?|idempotent)\b|^(should |can )?(renders?|mounts?)( with \w+)?$/i;

/** Whether the title claims no more than that the code gets through. */
export const claimsNoFailure = ({ name }: Test): boolean => DOES_NOT_FAIL.test(name);

const PROMISES =
  /\b(should|must|when|if|correctly|properly)\b|^(\w+ )?\w+[^s\W]s\b.|^(can|create|add|get|set|update|delete|remove|save|load|send|handle|return|render)\b/i;

/** A title such as "error customization" names a topic and promises no outcome. */
export const promisesOutcome = ({ name }: Test): boolean => PROMISES.test(name);

const FILLER = new Set(
  "a an and as be by can correctly data fake for from if in is it its mock mocked new not of on or properly res response result should spy stub test that the to value when with".split(
    " ",
  ),
);

/** A word without its inflection, so that "analyze" meets "analysis" and "saved" meets "saves". */
function stem(word: string): string {
  const base = word.replace(/(ations?|ions?|ings?|ers?|ies|ied|es|ed|[sey])$/, "").replace(/(.)\1$/, "$1");
  return (base.length < 3 ? word : base).slice(0, 5);
}

/** The stems of the words that carry meaning in a title or a name. */
export const stemsIn = (text: string): string[] =>
  wordsIn(text)
    .filter((word) => word.length > 1 && !FILLER.has(word))
    .map(stem);

export function shareWord(a: string, b: string): boolean {
  const stems = stemsIn(a);
  return stemsIn(b).some((each) => stems.includes(each));
}
