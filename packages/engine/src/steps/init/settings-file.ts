// Adds to a file of settings, and leaves its comments, order and line ends as they are.
import { existsSync, readFileSync } from "node:fs";
import { messageOf } from "@truegreen/core/text";
import { applyEdits, modify, parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import { isCollection, isMap, parseDocument } from "yaml";
import { refuse } from "../../refusal.js";

/** A file as it is, and as `init` would leave it. */
export interface Draft {
  /** Absolute. */
  file: string;
  before: string | undefined;
  after: string;
  reason: string;
}

export interface Addition {
  /** In JSON, a last key of -1 stands for the end of a list. */
  at: (string | number)[];
  value: unknown;
  /** Written above it, in YAML. */
  comment?: string;
}

const BOM = "\uFEFF";

export const textIfAny = (file: string): string | undefined =>
  existsSync(file)
    ? new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file))
    : undefined;

/** `additions` is given the present settings. `blank` is the text that a new file starts from. */
export function draftSettings(
  file: string,
  reason: string,
  additions: (settings: Record<string, unknown>) => Addition[],
  blank = "",
): Draft {
  try {
    const before = textIfAny(file);
    const text = (before ?? blank).replace(BOM, "").replaceAll("\r\n", "\n");
    const edited = (file.endsWith(".json") ? addToJson : addToYaml)(text, (settings = {}) => {
      if (typeof settings !== "object" || Array.isArray(settings)) throw new Error("It holds no settings.");
      return additions({ ...settings });
    });
    if (before !== undefined && edited === text)
      return { file, before, after: before, reason: "already set up" };
    const after = before?.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
    return { file, before, after: before?.startsWith(BOM) ? BOM + after : after, reason };
  } catch (error) {
    const hint = "Correct it, then run `truegreen init` again. Nothing was written.";
    refuse("bad-config", `${file} cannot be added to: ${messageOf(error)}`, hint);
  }
}

type Additions = (settings: unknown) => Addition[];

/** Some agents allow comments in their JSON. */
function addToJson(given: string, additions: Additions): string {
  const text = given.trim() ? given : "{}\n";
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    throw new Error(`${printParseErrorCode(errors[0].error)} on line ${line}.`);
  }
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length, eol: "\n" };
  return additions(settings).reduce(
    (json, { at, value }) => applyEdits(json, modify(json, at, value, { formattingOptions })),
    text,
  );
}

function addToYaml(text: string, additions: Additions): string {
  const document = parseDocument(text);
  if (document.errors[0]) throw document.errors[0];
  const added = additions(document.toJS() ?? undefined);
  if (added.length === 0) return text;
  if (!isCollection(document.contents)) Object.assign(document, { contents: document.createNode({}) });
  for (const { at, value, comment } of added) {
    const key = document.createNode(at.at(-1));
    const parent = document.getIn(at.slice(0, -1));
    if (!isMap(parent)) throw new Error(`It has no ${at.slice(0, -1).join(".")}.`);
    Object.assign(key, { commentBefore: comment && ` ${comment}`, spaceBefore: parent.items.length > 0 });
    parent.set(key, document.createNode(value));
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
