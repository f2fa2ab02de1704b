import type { Design, Placement, SuiteProblem } from "@truegreen/core/advisory";
import { markdownCode, markdownTable, markdownText } from "@truegreen/core/text";

export function designMarkdown({ target, suite, placement, incomplete, notes }: Design): string {
  const parts = [
    `## Test Design: ${markdownText(target)}`,
    ...(suite ? suiteParts(suite) : []),
    ...(placement ? placementParts(placement) : []),
    ...[incomplete ?? [], notes].flat().map((note) => `> ${markdownText(note)}`),
  ];
  return `${parts.join("\n\n")}\n`;
}

function suiteParts({
  layers,
  shape,
  architecture,
  pathologies,
  smells,
}: NonNullable<Design["suite"]>): string[] {
  const rows = layers.map(({ layer, tests, durationMs }) => [
    layer,
    String(tests),
    durationMs === null ? "" : `${durationMs} ms`,
  ]);
  const problems = [...pathologies, ...smells];
  return [
    `**Shape:** ${shape ?? "too few tests to tell"}`,
    ...(architecture
      ? [`**The code calls for:** ${architecture.callsFor} (${markdownText(architecture.signal)})`]
      : []),
    table(["Layer", "Tests", "Time"], rows),
    "### Pathologies and smells",
    problems.map(problem).join("\n") || "None found.",
  ];
}

const problem = ({ name, message, remedy, examples }: SuiteProblem) =>
  [
    `- **${name}:** ${markdownText(message)} ${markdownText(remedy)}`,
    ...examples.map(
      ({ file, line, note }) =>
        `  - ${file ? `${markdownCode(line ? `${file}:${line}` : file)} ` : ""}${markdownText(note)}`,
    ),
  ].join("\n");

function placementParts({ feature, shape, rows, quadrants, techniques }: Placement): string[] {
  const cells = rows.map(({ behavior, layer, gates, tool, why }) => [
    behavior,
    layer,
    gates.join(", "),
    tool,
    why,
  ]);
  const gaps = quadrants.flatMap(({ quadrant, risk }) =>
    risk ? [`- **${quadrant} is empty.** ${risk}`] : [],
  );
  const uses = techniques.map(
    ({ technique, behaviors, why }) => `- **${technique}:** ${markdownText(behaviors.join("; "))}. ${why}`,
  );
  return [
    `### Placement: ${markdownText(feature)}`,
    `**Shape:** ${shape}`,
    table(["Behavior", "Layer", "Gate", "Tool", "Why"], cells),
    ...(gaps.length > 0 ? ["### Quadrants", gaps.join("\n")] : []),
    ...(uses.length > 0 ? ["### Techniques", uses.join("\n")] : []),
  ];
}

const table = (heads: string[], rows: string[][]) =>
  markdownTable(
    heads,
    rows.map((row) => row.map(markdownText)),
  );
