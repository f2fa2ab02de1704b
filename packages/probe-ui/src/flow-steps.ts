import { parse } from "yaml";
import * as z from "zod";
import { Blocked, causeOf } from "./check.js";
import { readInput } from "./read-input.js";

const words = z.string();
const phrase = words.trim().min(1);

const FINDERS = ["role", "label", "text", "placeholder", "testId", "css"] as const;
const elementSchema = z.strictObject({
  role: phrase.optional(),
  /** The accessible name that goes with `role`. */
  name: phrase.optional(),
  label: phrase.optional(),
  text: phrase.optional(),
  placeholder: phrase.optional(),
  testId: phrase.optional(),
  css: phrase.optional(),
});
export type ElementQuery = z.infer<typeof elementSchema>;

const namesOneElement = (query: ElementQuery) =>
  FINDERS.filter((finder) => finder in query).length === 1 && (!query.name || "role" in query);
const ONE_ELEMENT = `give exactly one of ${FINDERS.join(", ")}; name goes with role`;
const element = elementSchema.refine(namesOneElement, ONE_ELEMENT);

const expectationSchema = elementSchema
  .extend({ visible: z.stringbool().optional(), contains: phrase.optional(), value: words.optional() })
  .refine(namesOneElement, ONE_ELEMENT)
  .refine(
    (wanted) => ["visible", "contains", "value"].filter((key) => key in wanted).length <= 1,
    "give at most one of visible, contains, value",
  );
export type Expectation = z.infer<typeof expectationSchema>;

const stepSchema = z
  .strictObject({
    goto: phrase,
    click: element,
    check: element,
    uncheck: element,
    press: phrase,
    select: elementSchema.extend({ value: words }).refine(namesOneElement, ONE_ELEMENT),
    fill: elementSchema
      .extend({ value: words.optional(), env: phrase.optional() })
      .refine(namesOneElement, ONE_ELEMENT)
      .refine((fill) => "value" in fill !== "env" in fill, "give either value or env"),
    expect: expectationSchema,
    expectUrl: phrase,
    expectTitle: phrase,
  })
  .partial()
  .refine((step) => Object.keys(step).length === 1, "a step has exactly one action");
export type Step = z.infer<typeof stepSchema>;

/** Reads a flow, and refuses one that could not be followed to its end or would prove nothing. */
export function readSteps(file: string, target: URL, env: NodeJS.ProcessEnv): Step[] {
  function refuse(problem: string): never {
    throw new Blocked("flow", `${file}: ${problem}`);
  }

  const text = readInput(file, "flow");
  let list: unknown;
  try {
    // Every value stays the text that was written: as numbers, `12.00` and `01234` would lose digits.
    list = parse(text, { schema: "failsafe", logLevel: "error" });
  } catch (error) {
    refuse(causeOf(error));
  }
  if (!Array.isArray(list)) refuse("a flow is a YAML list of steps.");

  const steps = list.map((entry, index) => {
    const { data, error } = stepSchema.safeParse(entry);
    const [issue] = error?.issues ?? [];
    const problem = data
      ? obstacleTo(data, target, env)
      : [...(issue?.path ?? []), issue?.message].join(": ");
    if (problem || !data) refuse(`step ${index + 1}: ${problem ?? ""}`);
    return data;
  });
  if (!steps.some(expectsPresence)) {
    refuse("no step expects anything to be there, so the flow would prove nothing.");
  }
  return steps;
}

/** A blank page meets every `visible: false`. */
const expectsPresence = ({ expect, expectUrl, expectTitle }: Step) =>
  expect ? expect.visible !== false : (expectUrl ?? expectTitle) !== undefined;

function obstacleTo(
  { fill, goto, expectUrl }: Step,
  target: URL,
  env: NodeJS.ProcessEnv,
): string | undefined {
  if (fill?.env && !env[fill.env]) return `the variable ${fill.env} is not set.`;
  const address = goto ?? expectUrl;
  if (address && URL.parse(address, target.href)?.origin !== target.origin) {
    return `${address} is not on ${target.origin}.`;
  }
  return undefined;
}
