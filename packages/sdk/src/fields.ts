import { describeIssues, refuse } from "@truegreen/engine";
import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";

/** A schema for each field of a type. The compiler refuses a list that lacks a field, or has one too many. */
export type Fields<Shape> = {
  [Key in keyof Required<Shape>]: undefined extends Shape[Key]
    ? z.ZodOptional<z.ZodType<Shape[Key]>>
    : z.ZodType<Shape[Key]>;
};

/** Lets a host with `exactOptionalPropertyTypes` give `undefined` for what it may leave out. */
export type Lenient<Shape> = {
  [Key in keyof Shape]: undefined extends Shape[Key] ? Shape[Key] | undefined : Shape[Key];
};

/** An object with these fields and no other. A misspelt one would else be passed over, and with it a whole step. */
export function exactly<Shape extends z.ZodRawShape>(fields: Shape) {
  const known = Object.keys(fields);
  return z.strictObject(fields, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => unknownName(key, known)).join(" ")
        : undefined,
  });
}

function unknownName(name: string, known: readonly string[]): string {
  const nearest = closest(name, known);
  const isNear = distance(name, nearest) <= Math.max(name.length, nearest.length) / 2;
  return `There is no "${name}".${isNear ? ` Did you mean "${nearest}"?` : ""}`;
}

/** Refuses a field that `owner` does not take, and a value that it would misread. */
export function checkFields(owner: string, fields: z.ZodRawShape, given: unknown): void {
  const { error } = exactly(fields).safeParse(given);
  if (!error) return;
  const hint = `${owner} takes: ${Object.keys(fields).sort().join(", ")}.`;
  refuse("bad-option", `${owner}: ${describeIssues(error)}`, hint);
}

export const flag = z.boolean().optional();
export const text = z.string().optional();
export const texts = z.array(z.string()).optional();

// These two say nothing of what is inside, so each may stand for any type.
export const anObject = z.custom<never>(
  (value) => typeof value === "object" && value !== null,
  "Give an object",
);
export const aFunction = z.custom<never>((value) => typeof value === "function", "Give a function");

/** A document itself, and not the `Result` or the promise that holds it. */
export const aDocument = (...kinds: string[]) =>
  z.custom<never>(
    (value) => kinds.includes(String((Object(value) as { kind?: unknown }).kind)),
    `Give a document whose kind is ${kinds.join(" or ")}`,
  );
