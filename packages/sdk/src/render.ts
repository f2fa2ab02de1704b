import path from "node:path";
import { attempt, readSigningKey, refuse, signReceipt, viewOf } from "@truegreen/engine";
import { FORMATS, writersOf, type Format, type ReportContext } from "@truegreen/reporters";
import type { Outcome } from "./create-truegreen.js";
import { anObject, checkFields, flag, text, type Fields, type Lenient } from "./fields.js";
import { loadProject, type ProjectOptions } from "./load-project.js";
import { checkNotBundled } from "./not-bundled.js";
import { OPTION_FIELDS } from "./options.js";
import { forHost } from "./wording.js";

export type FormatName = keyof typeof FORMATS | "dsse";

export type RenderOptions<Own extends string = string> = Lenient<
  Pick<ProjectOptions, "cwd" | "config"> &
    Pick<ReportContext, "terminal" | "all" | "leads"> & {
      /** Formats of your own, by name. One with a built-in's name replaces it. */
      formats?: Readonly<Record<Own, Format>>;
      /** For `dsse`: the path of an Ed25519 private key. */
      signKey?: string;
    }
>;

/** A literal must be one of the names. A `string`, such as a user's argument, is checked when it is used. */
type OneOf<Given extends string, Names> = string extends Given ? Given : Given extends Names ? Given : Names;

const RENDER_FIELDS: Fields<RenderOptions> = {
  all: flag,
  config: OPTION_FIELDS.config,
  cwd: text,
  formats: anObject.optional(),
  leads: flag,
  signKey: text,
  terminal: anObject.optional(),
};

/** Writes any document in one of the formats that its kind has: always `json` and `yaml`. */
export const render = <Given extends string, Own extends string = never>(
  document: { readonly kind: string },
  format: OneOf<Given, FormatName | NoInfer<Own>>,
  options?: RenderOptions<Own>,
): Outcome<string> => renderDocument(document, format, options).mapErr(forHost);

/** As `render`, but its errors speak of the command's flags. */
export function renderDocument(
  document: { readonly kind: string },
  format: string,
  options: RenderOptions = {},
): Outcome<string> {
  return attempt(async () => {
    checkNotBundled();
    // One object may serve `createTruegreen` and `render`.
    checkFields("render", { ...OPTION_FIELDS, ...RENDER_FIELDS }, options);
    const { kind } = Object(document) as { kind?: unknown };
    if (typeof kind !== "string")
      refuse(
        "bad-option",
        "That is not a document: it has no `kind`.",
        "Await the step, and give its `value`.",
      );
    const writers = writersOf(kind, { ...FORMATS, dsse: signedWith(options.signKey), ...options.formats });
    const write = writers.get(format);
    if (!write) {
      const hint = `Use one of: ${[...writers.keys()].join(", ")}.`;
      refuse("bad-option", `There is no "${format}" format for the ${kind}.`, hint);
    }
    const project = async () => viewOf(await loadProject(options));
    return write(document, { ...options, root: path.resolve(options.cwd ?? "."), project });
  });
}

const signedWith = (signKey: string | undefined): Format => ({
  receipt(receipt, { root }) {
    if (!signKey) refuse("bad-option", "A dsse envelope is signed, so it needs a key.", "Add --sign-key.");
    return `${JSON.stringify(signReceipt(receipt, readSigningKey(root, signKey)), null, 2)}\n`;
  },
});
