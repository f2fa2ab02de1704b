// Finds an input in the text of tests and their data, and puts one beside it in its place.

type Input = string | number;

function patternOf(input: Input): RegExp {
  const escaped = String(input).replace(/[^\w\s]/g, "\\$&");
  if (typeof input === "number") return new RegExp(`(?<![\\w$.])${escaped}(?![\\w$]|\\.\\d)`, "g");
  // The code may compare an input after it has changed its case, or joined its parts.
  const loose = escaped.replaceAll("\\,", ",\\s*");
  return new RegExp(/^[a-z_$][\w$]*$/i.test(input) ? `(?<=["'\`])${loose}(?=["'\`])` : loose, "gi");
}

export const holdsInput = (text: string, input: Input): boolean => patternOf(input).test(text);

/** The text with its last letter or digit moved along by some steps. */
const shifted = (text: string, steps: number) =>
  text.replace(/[a-z\d](?=[^a-z\d]*$)/i, (last) => {
    const [first, size] = /\d/.test(last) ? [48, 10] : last === last.toLowerCase() ? [97, 26] : [65, 26];
    return String.fromCharCode(first + ((last.charCodeAt(0) - first + steps + size) % size));
  });

/** For each of two inputs beside the given one, the texts that hold the given one, with that in its place. */
export function withNeighbours(
  input: Input,
  files: readonly (readonly [file: string, text: string])[],
): { input: Input; texts: Record<string, string> }[] {
  const holders = files.filter(([, text]) => holdsInput(text, input));
  return [1, -1].map((steps) => {
    const beside = (found: string) =>
      typeof input === "number" ? String(input + steps) : shifted(found, steps);
    return {
      input: typeof input === "number" ? input + steps : shifted(input, steps),
      texts: Object.fromEntries(
        holders.map(([file, text]) => [file, text.replace(patternOf(input), beside)]),
      ),
    };
  });
}
