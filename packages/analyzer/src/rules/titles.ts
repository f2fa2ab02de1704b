import { stemOf } from "@truegreen/core/project";
import type { Test } from "../model/model.js";
import { words, wordsIn } from "../source/words.js";

const DOES_NOT_FAIL =
  /\b(not|n't|never|no|without|nothing)\s+(\w+\s+){0,2}?(throw|error|crash|fail|reject|hang|blow|exception|panic|complain|overflow|break|die)|n't (\w+ )?(throw|error|crash|fail|reject|hang|break)|\b(smoke|no-?op|compiles?|type-?checks?|safe(ly)?|silently|survives?|tolerates?|idempotent)\b|^(should |can )?(renders?|mounts?)( with \w+)?$/i;

/** Whether the title claims no more than that the code gets through. */
export const claimsNoFailure = ({ name }: Test): boolean => DOES_NOT_FAIL.test(name);

const PROMISES =
  /\b(should|must|when|if|correctly|properly)\b|^(\w+ )?\w+[^s\W]s\b.|^(can|create|add|get|set|update|delete|remove|save|load|send|handle|return|render)\b/i;

/** A title such as "error customization" names a topic and promises no outcome. */
export const promisesOutcome = ({ name }: Test): boolean => PROMISES.test(name);

/** Matches a title whose own verb is one of these. */
function leadingVerb(verbs: string): RegExp {
  const verb = [...words(verbs)].join("|");
  return new RegExp(
    String.raw`(^|\b(should|must|will) )(\w+ly )?(${verb})(e?s)?\b(?! with\b)|^\S+ (${verb})e?s (an?|the|its)\b`,
    "i",
  );
}

const NAMES_RESULT = leadingVerb(`
  return give produce calculate compute convert transform format sort filter sum count include contain emit fire trigger log
  warn print report throw reject show display hide detect`);
const NAMES_CHANGE = leadingVerb(`
  add call invoke send set clear reset remove delete update increment decrement mark track record save store persist copy
  copie release clean prevent`);

/** Whether the title's verb names something that the code gives or shows. Getting through cannot be all that it claims. */
export const namesResult = ({ name }: Test): boolean => NAMES_RESULT.test(name);

/** Whether it names that, or a change. Of a change such as "saves the order", the claim may be only that it can be made. */
export const namesOutcome = (test: Test): boolean => namesResult(test) || NAMES_CHANGE.test(test.name);

/** Titles are read as English. One with letters of another alphabet says nothing either way. */
export const isUnreadable = ({ name }: Test): boolean => /(?![a-z])\p{L}/iu.test(name);

/** The file's name and the titles that lead to a test. */
export const titlesOf = ({ node, suites, name }: Test): string =>
  [stemOf(node.getSourceFile().fileName), ...suites.map((suite) => suite.name), name].join(" ");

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
