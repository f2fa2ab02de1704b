import type { Pairing, TextEdit, Version } from "@truegreen/core/diff";
import { byFile } from "@truegreen/core/text";
import type { Overlay } from "../sandbox/overlay.js";
import type { ComparedChange } from "./compare-change.js";
import { isManifest, mixedManifest } from "./manifest-parts.js";
import type { FileVersions } from "./read-change.js";
import { isRunnerSettings } from "./sides.js";

const textIn = (version: Version, { before, after }: FileVersions) => (version === "old" ? before : after);

/** What turns a copy of the working tree into one version's tests on one version's code. */
export function overlayFor({ changes, comparison }: ComparedChange, pairing: Pairing): Overlay {
  const { tests, code, settings = tests, edits = [], texts = {} } = pairing;
  const overlay: Record<string, Overlay[string]> = {};
  const codeTexts: Record<string, string | null> = {};
  const edited = byFile(edits);
  const placed = changes
    .filter(({ side }) => side !== "other")
    .map((change) => {
      const version = change.side === "code" ? code : isRunnerSettings(change.file) ? settings : tests;
      return { change, version, file: version === "old" ? change.from : change.file };
    });
  for (const { change } of placed) {
    overlay[change.file] = overlay[change.from] = null;
    if (change.side === "code") codeTexts[change.file] = codeTexts[change.from] = null;
  }
  for (const { change, version, file } of placed) {
    const own = edited.get(change.file);
    const text = own ? withEdits(change.after ?? "", own) : textIn(version, change);
    overlay[file] = own && text !== undefined ? text : change.entries[version];
    if (change.side === "code" && overlay[file] !== null) codeTexts[file] = text ?? "";
    if (
      isManifest(file) &&
      change.kind === "modified" &&
      (change.side === "code" || !/test|fixture/.test(file))
    ) {
      const mixed = {
        code: own ? text : textIn(code, change),
        settings: textIn(settings, change),
        dependencies: change.after,
      };
      overlay[file] = mixedManifest(mixed);
    }
  }
  return { ...overlay, ...(tests === code ? {} : comparison.bridge(tests, codeTexts)), ...texts };
}

/** Of two edits that overlap, the later one in the text stands. */
function withEdits(text: string, edits: readonly TextEdit[]): string {
  let [result, limit] = [text, Infinity];
  for (const { start, end, text: replacement } of edits.toReversed().sort((a, b) => b.start - a.start)) {
    if (end > limit) continue;
    result = result.slice(0, start) + replacement + result.slice(end);
    limit = start;
  }
  return result;
}
