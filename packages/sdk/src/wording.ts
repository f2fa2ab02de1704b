import type { TruegreenError } from "@truegreen/core/contract";
import { camelCase } from "es-toolkit";
import { OPTION_FIELDS } from "./options.js";
import { REQUEST_FIELDS } from "./requests.js";

const FIELDS = new Set([OPTION_FIELDS, ...Object.values(REQUEST_FIELDS)].flatMap(Object.keys));

/** A command in backticks, whose flags are its own; or one of our flags, with any placeholder for its value. */
const COMMAND_OR_FLAG = /`(?:truegreen (\w+)|[^`]*)`|(?<![\w"-])--(no-)?([a-z][a-z-]*)(?: [A-Z]{3,}\b)?/g;

const inFields = (sentence: string): string =>
  sentence.replace(COMMAND_OR_FLAG, (found, command?: string, negation?: string, flag?: string) => {
    if (command && command in REQUEST_FIELDS) return `\`${command}()\``;
    const field = camelCase(flag ?? "");
    return FIELDS.has(field) ? `\`${field}${negation ? ": false" : ""}\`` : found;
  });

/** The engine's errors name the command's flags. A host knows them as fields: `--sign-key` is `signKey`. */
export const forHost = (error: TruegreenError): TruegreenError => ({
  ...error,
  // Any other message may quote the project, or what a program printed.
  message: error.code === "bad-option" ? inFields(error.message) : error.message,
  hint: inFields(error.hint),
});
