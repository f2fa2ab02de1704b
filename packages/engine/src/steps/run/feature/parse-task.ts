const CRITERION = /\bR\d+(?:\.\d+)+\b/g;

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

export const PLAN_HEADING = /^(#+) +Verification Plan.*/im;
const ACCEPTANCE_HEADING = /^(#+) +Acceptance.*/im;
const FENCED = /^[ \t]*```.*\n([^]*?)^[ \t]*```/gm;
const LABEL = /\*\*([a-z ]+?)s?(?::\*\*|\*\*:)/i;
/** One of our labels at the start of a line, whatever its emphasis. */
const LOOSE_LABEL =
  /^([ \t]*(?:(?:[-*+]|\d+\.) +)?(?:\[.\] )?)[*_]*((?:command|expected|negative path|reachability)s?)(?::[*_]*|[*_]+:?)(?=\s)/gim;
const NO_VALUE = /^`?(TODO|TBD|N\/A|none|UNKNOWN|PENDING|-|\?|<.*>|\{\{.*\}\}|)`?\.?$/i;
/** What stands between two commands, as opposed to a command and a remark on it. */
const ONLY_JOINS = /(^|\n)[\s\d.,;&*+-]*((and|then)\s*)*$/i;

export const criteriaIn = (text: string): string[] => [...new Set(text.match(CRITERION))];
export const codeIn = (text: string): string[] =>
  [...text.matchAll(/`([^`]+)`/g)].map(([, code = ""]) => code);

/** Reads a task file's acceptance criteria and verification plan. */
export function parseTask(id: string, written: string, malformed: (problem: string) => never): Task {
  // A shell's comment would pass for a heading.
  const text = written.replace(FENCED, (block) => block.replace(/^[ \t]*#.*\n/gm, ""));
  const plan =
    section(text, PLAN_HEADING)?.replace(LOOSE_LABEL, "$1**$2:**") ??
    malformed("has no `## Verification Plan`.");
  const commands = items(plan, "command").flatMap(commandsIn);
  if (commands.length === 0)
    malformed("has no `**Command:**` in its verification plan, or only a placeholder.");
  const negative = items(plan, "negative path");
  return {
    id,
    accepts: criteriaIn(section(text, ACCEPTANCE_HEADING) ?? ""),
    commands,
    negativePath: negative.length > 0 ? criteriaIn(negative.join(" ")) : undefined,
    surfaces: items(plan, "reachability").flatMap(filesIn),
  };
}

/** What stands under a heading, up to the next one of its rank or above. */
function section(text: string, heading: RegExp): string | undefined {
  const found = heading.exec(text);
  if (!found) return undefined;
  const next = new RegExp(`^#{1,${found[1]?.length ?? 1}} `, "m");
  return text.slice(found.index + found[0].length).split(next)[0];
}

/** The values of a bold label: the rest of its line with any indented lines, or else all up to the next label. */
function items(plan: string, label: string): string[] {
  const parts = plan.split(LABEL);
  return parts
    .filter((_, at) => at % 2 === 0 && parts[at - 1]?.toLowerCase() === label)
    .map((value) => value.replace(/\n[\s\d.*+-]*$/, ""))
    .map((value) => (/^[ \t]*\n/.test(value) ? value : (value.split(/\n(?=[^\s`])/)[0] ?? "")))
    .filter((value) => !NO_VALUE.test(value.trim()));
}

function commandsIn(value: string): string[] {
  const blocks = [...value.matchAll(FENCED)].map(([, script = ""]) =>
    linesOf(script.replaceAll("\\\n", " ")).join(" && "),
  );
  const parts = value.replace(FENCED, "").split(/`([^`]+)`/);
  const spans = parts.filter((_, at) => at % 2 === 1 && (at === 1 || ONLY_JOINS.test(parts[at - 1] ?? "")));
  const quoted = [...spans, ...blocks];
  return (quoted.length > 0 ? quoted : linesOf(value)).filter((command) => !NO_VALUE.test(command));
}

/** Lines without their bullets or prompts. */
const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim().replace(/^[-*+$] +/, ""))
    .filter(Boolean);

const filesIn = (value: string): string[] =>
  linesOf(value)
    .flatMap((line) => (codeIn(line).length > 0 ? codeIn(line) : line.split(/[\s,]+/)))
    .map((word) => word.replace(/(?<=\.[a-z]+)([:#]\S*|[.;])$/, ""))
    .filter((word) => /^[^\s(]*[\w\])]\.[a-z]+$/.test(word) || /^[\w.@-]+\/\S*\.[a-z]+$/.test(word));
