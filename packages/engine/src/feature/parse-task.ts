export const CRITERION = /\bR\d+(?:\.\d+)+\b/g;

export interface Task {
  /** Its key in the registry: its path from the feature's folder. */
  id: string;
  accepts: string[];
  commands: string[];
  /** The criteria that its negative path names; undefined where it has none. */
  negativePath: string[] | undefined;
  /** The files that must be reachable from an entry point. */
  surfaces: string[];
}

const NO_VALUE = /^`?(TODO|TBD|N\/A|none|UNKNOWN|PENDING|-|\?|<.*>|\{\{.*\}\}|)`?\.?$/i;

export const criteriaIn = (text: string): string[] => [...new Set(text.match(CRITERION))];
export const codeIn = (text: string): string[] =>
  [...text.matchAll(/`([^`]+)`/g)].map(([, code = ""]) => code);

/** Reads a task file's acceptance criteria and verification plan. */
export function parseTask(id: string, text: string, malformed: (problem: string) => never): Task {
  const sections = text.split(/^(?=##? )/m);
  const section = (title: RegExp) => sections.find((each) => title.test(each));
  const plan = section(/^#+ Verification Plan/i) ?? malformed("has no `## Verification Plan`.");
  const items = (label: string) =>
    [...plan.matchAll(new RegExp(`\\*\\*${label}(?::\\*\\*|\\*\\*:)(.*)`, "gi"))]
      .map(([, value = ""]) => value.trim())
      .filter((value) => !NO_VALUE.test(value));

  const commands = items("Command").map((value) => codeIn(value)[0] ?? value);
  if (commands.length === 0)
    malformed("has no `**Command:**` in its verification plan, or only a placeholder.");
  const negative = items("Negative path");
  return {
    id,
    accepts: criteriaIn(section(/^#+ Acceptance/i) ?? ""),
    commands,
    negativePath: negative.length > 0 ? criteriaIn(negative.join(" ")) : undefined,
    surfaces: items("Reachability")
      .flatMap((value) => (codeIn(value).length > 0 ? codeIn(value) : value.split(/[\s,]+/)))
      .filter((word) => /^[^\s(]*[\w\])]\.[a-z]+$/.test(word) || /^[\w.@-]+\/\S*\.[a-z]+$/.test(word)),
  };
}
