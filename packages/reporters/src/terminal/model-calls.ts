import type { ModelCall } from "@truegreen/core/models";
import { plural } from "@truegreen/core/text";
import { plain, type Terminal } from "./terminal.js";

const grouped = (amount: number) => amount.toLocaleString("en-US");
const kilobytes = (bytes: number) => `${grouped(Math.ceil(bytes / 1024))} KB`;

/** What the models were asked and what it cost, or after a dry run, every prompt in full. */
export function modelCallsReport(calls: readonly ModelCall[], terminal: Terminal): string {
  if (calls.some(({ sent }) => sent)) return dryRunReport(calls, terminal);
  if (calls.length === 0) return "";
  const cached = calls.filter(({ outcome }) => outcome === "cached").length;
  const tokens = (kind: keyof ModelCall["usage"]) =>
    calls.reduce((sum, { usage }) => sum + (usage[kind] ?? 0), 0);
  const figures = [
    plural(calls.length - cached, "model call"),
    cached > 0 && `${cached} answered from the cache`,
    tokens("inputTokens") > 0 &&
      `${grouped(tokens("inputTokens"))} tokens in, ${grouped(tokens("outputTokens"))} out`,
  ];
  return terminal.colors.dim(figures.filter(Boolean).join(" · "));
}

function dryRunReport(calls: readonly ModelCall[], { colors }: Terminal): string {
  const prompts = calls.map(({ model, bytes, sent }, position) => {
    const heading = colors.bold(`── Prompt ${position + 1}, to ${plain(model)}: ${kilobytes(bytes)}`);
    const twin = calls.findIndex(
      (call) => call.sent?.prompt === sent?.prompt && call.sent?.system === sent?.system,
    );
    if (twin < position) return `${heading}\nThe same as prompt ${twin + 1}.`;
    return `${heading}\n${plain(`${sent?.system ?? ""}\n\n${sent?.prompt ?? ""}`)}`;
  });
  const size = kilobytes(calls.reduce((sum, { bytes }) => sum + bytes, 0));
  const total = `Dry run: ${plural(calls.length, "prompt")}, ${size} in all. Nothing was sent.`;
  return [...prompts, colors.bold(total)].join("\n\n");
}
