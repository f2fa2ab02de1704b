import type { Design } from "@truegreen/core/advisory";
import { duration, plural } from "@truegreen/core/text";
import wrapAnsi from "wrap-ansi";
import { plain, type Terminal } from "./terminal.js";

type Suite = NonNullable<Design["suite"]>;

const WIDEST_BAR = 44;
const LABEL = 13;

const line = (text: string) => plain(text).replace(/\s*\n\s*/g, " ");

export function designReport({ suite, placement, incomplete, notes }: Design, terminal: Terminal): string {
  const { colors } = terminal;
  const remarks = [
    ...(incomplete ? [`${colors.yellow("Incomplete:")} ${line(incomplete)}`] : []),
    ...notes.map((note) => colors.dim(line(note))),
  ];
  return [
    ...(suite ? [drawing(suite, terminal), ...problems(suite, terminal)] : []),
    ...(placement ? placed(placement, terminal) : []),
    remarks.map((remark) => terminal.wrap(remark)).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The layers as centred bars, the highest on top, so that a pyramid looks like one. */
function drawing({ layers, shape, architecture }: Suite, terminal: Terminal): string {
  const { colors } = terminal;
  const room = Math.max(6, Math.min(WIDEST_BAR, terminal.width - 40));
  const most = Math.max(1, ...layers.map(({ tests }) => tests));
  const paints = {
    e2e: colors.magenta,
    contract: colors.blue,
    integration: colors.cyan,
    component: colors.yellow,
    unit: colors.green,
  };
  const bars = layers.toReversed().map(({ layer, tests, durationMs }) => {
    const half = Math.ceil((tests / most) * Math.floor(room / 2));
    const margin = " ".repeat(Math.floor(room / 2) - Math.max(1, half));
    const bar = tests > 0 ? paints[layer]("█".repeat(2 * half)) : colors.dim("··");
    const figures =
      tests > 0
        ? plural(tests, "test").padStart(11) +
          colors.dim(durationMs === null ? "" : duration(durationMs).padStart(10))
        : "";
    return `  ${layer.padEnd(LABEL)}${margin}${bar}${margin}${figures}`.trimEnd();
  });
  const calledFor =
    architecture && `The code calls for: ${architecture.callsFor}, as ${line(architecture.signal)}.`;
  const title = colors.bold(`Shape: ${shape?.replaceAll("-", " ") ?? "too few tests to tell"}`);
  return [title, "", ...bars, ...(calledFor ? ["", terminal.wrap(calledFor)] : [])].join("\n");
}

function problems({ pathologies, smells }: Suite, terminal: Terminal): string[] {
  const { colors } = terminal;
  const drawn = [...pathologies, ...smells].map(({ name, message, remedy, examples }) => {
    const shown = examples.map(({ file, line: at, note }) =>
      [file && (at ? `${file}:${at}` : file), note].filter(Boolean).join("  "),
    );
    return [
      `${colors.yellow("!")} ${colors.bold(name)}`,
      terminal.wrap(line(message), 2),
      ...shown.map((example) => terminal.wrap(colors.dim(line(example)), 4)),
      terminal.wrap(`${colors.green("→")} ${remedy}`, 2),
    ].join("\n");
  });
  return drawn.length > 0
    ? drawn
    : [`${colors.green("✓")} No mismatch, pathology or suite-level smell was found.`];
}

function placed(
  { feature, shape, rows, quadrants, techniques }: NonNullable<Design["placement"]>,
  terminal: Terminal,
): string[] {
  const { colors } = terminal;
  const fixed = { layer: 11, gate: 4, tool: 18 };
  const flexible = Math.max(24, terminal.width - fixed.layer - fixed.gate - fixed.tool - 8);
  const widths = [
    Math.floor(flexible * 0.45),
    fixed.layer,
    fixed.gate,
    fixed.tool,
    Math.ceil(flexible * 0.55),
  ];
  const row = (cells: string[]) => {
    const columns = cells.map((cell, at) =>
      wrapAnsi(line(cell), widths[at] ?? 0, { hard: true }).split("\n"),
    );
    const height = Math.max(...columns.map(({ length }) => length));
    const lineAt = (index: number) =>
      columns.map((column, at) => (column[index] ?? "").padEnd(widths[at] ?? 0)).join("  ");
    return Array.from({ length: height }, (_, index) => lineAt(index).trimEnd()).join("\n");
  };
  const rule = colors.dim(widths.map((width) => "─".repeat(width)).join("  "));
  const table = rows.flatMap(({ behavior, layer, gates, tool, why }) => [
    rule,
    row([behavior, layer, gates.join(""), tool, why]),
  ]);
  const list = (title: string, items: string[]) =>
    items.length > 0 ? [colors.bold(title), ...items.map((item) => terminal.wrap(item, 2))].join("\n") : "";
  return [
    `${colors.bold(line(feature))} calls for: ${shape}`,
    [colors.bold(row(["Behavior", "Layer", "Gate", "Tool", "Why"])), ...table].join("\n"),
    list(
      "Gaps that carry risk",
      quadrants.flatMap(({ quadrant, risk }) =>
        risk ? [`${colors.yellow(quadrant)} is empty. ${risk}`] : [],
      ),
    ),
    list(
      "Techniques",
      techniques.map(
        ({ technique, behaviors, why }) =>
          `${colors.cyan(technique)}: ${line(behaviors.join("; "))}. ${colors.dim(why)}`,
      ),
    ),
  ];
}
