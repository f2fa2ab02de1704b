import * as z from "zod";
import { layerSchema } from "../audit/analyzer.js";
import { architectureSchema } from "./design.js";

/** What a behavior involves, and the words that show it. */
const SIGNS = {
  logic:
    /\b(calculat|comput|recalculat|recomput|totals?\b|sums?\b|rules?\b|polic(y|ies)|round(s|ed|ing)\b|discount|tax|eligib|exceed|insufficient|limits?\b|formula|overdra)/i,
  orchestration:
    /\b(orchestrat|coordinat|workflow|use case|in turn|saga)|\b\w+s\b[^,]*,? (and )?then \w+s\b/i,
  storage:
    /\b(persist|database|repositor|sql|migrat|(is|are) (saved|stored|written)|saves|stores|transaction(al)? (commit|roll)|to disk)/i,
  serialization: /\b((de)?seriali[sz]|wire format|on the wire)/i,
  "server-rendering":
    /\b(GET|POST|PUT|PATCH|DELETE|endpoint|route|server|handler)\b.*\b(renders?|returns?|responds with)\b.*\b(fragment|partial|html|template|markup)/i,
  rendering:
    /\b(render|form\b|button|disabled|spinner|component|dialog|modal|attributes?\b|markup|fragments?\b|partials\b|displays?\b|shows?\b)/i,
  "request-mapping":
    /\b(controller|request mapping|maps? (the |a |an )?(\w+ )?request|status code|endpoint|(returns?|responds with|answers) (a |an |HTTP )?[2-5]\d\d)/i,
  "other-team":
    /\b(consum(er|ed by|es)|downstream|upstream|(another|other) (team|service)|third.party|contract|(event|message)('s)? (\w+ )?(shape|schema|format))/i,
  journey: /\b(journey|end.to.end|critical path)/i,
  "user-sees-result":
    /\b(users?|customers?|shoppers?|visitors?|buyers?|admins?|members?|they)\b.*\b(sees?|is shown|lands on|is taken to)\b|^sees\b/i,
  "fragment-swap": /\b(swap(s|ped)\b|without a (full )?(page )?(re)?load|out.of.band|in place\b)/i,
  "bug-fix": /\b(bug|regression|hotfix|no longer)\b/i,
  "text-appearance":
    /\b(wording|(email|report|invoice|receipt) (text|body|output)|printed|formatted (output|report))/i,
  layout: /\b(layout|looks?\b|visual|appearance|colou?rs?\b|responsive|align)/i,
  invariant:
    /\b(always|never|invariant|for (any|every|all)\b|sum of|conserv|round.trip|idempotent|adds? up|whatever the)/i,
  "untrusted-input": /\b(untrusted|user.supplied|payload|webhook|(request|json) body|malformed)/i,
  "raw-input": /\b(upload(s|ed)?\b|pars(es|er|ing)\b)/i,
  resilience:
    /\b(retr(y|ies|ied)|outage|unavailable|is down|goes down|time(s|d)? ?out|fail.?over|circuit|survives?|recovers?|resilien)/i,
  load: /\b(under load|per second|throughput|latency|concurrent|peak)/i,
  security: /\b(authori[sz]|authenticat|permission|password|payment|credit card|money|funds|secret)/i,
  static: /\b(static|brochure|landing page)/i,
} as const;

export type Trait = keyof typeof SIGNS;
const TRAITS = Object.keys(SIGNS) as [Trait, ...Trait[]];

const described = z.strictObject({
  behavior: z.string().trim().min(1),
  /** What it involves. Given here, this replaces what its words would show. */
  traits: z.array(z.enum(TRAITS)).optional(),
  /** For a bug fix: the layer at which the bug showed. */
  foundAt: layerSchema.optional(),
});

export const featureSchema = z.strictObject({
  feature: z.string().trim().min(1),
  /** Such as `react`, `express`, `spring-boot` or `htmx`. */
  stack: z.union([z.string(), z.array(z.string())]).default([]),
  architecture: architectureSchema.optional(),
  /** An existing end-to-end journey that new steps can join. */
  journey: z.string().optional(),
  /** Testing that is already planned beside the automated behaviors. */
  planned: z.array(z.enum(["acceptance", "exploratory", "load", "security"])).default([]),
  behaviors: z.array(z.union([described.shape.behavior, described])).min(1),
});

/** A feature to be tested, as its YAML file holds it. */
export type Feature = z.input<typeof featureSchema>;

export type Stack = "node" | "ssr-htmx" | "spring-boot";

export function stackOf({ stack = [] }: Feature): Stack {
  const names = [stack].flat().join(" ");
  if (/htmx|turbo|hotwire/i.test(names)) return "ssr-htmx";
  return /spring|\bjava\b|kotlin/i.test(names) ? "spring-boot" : "node";
}

export interface Behavior extends Omit<z.infer<typeof described>, "traits"> {
  has: (...traits: Trait[]) => boolean;
}

export function behaviorsOf(feature: Feature): Behavior[] {
  return feature.behaviors.map((entry) => {
    const given = typeof entry === "string" ? { behavior: entry } : entry;
    const traits = new Set(given.traits ?? traitsShown(given.behavior, stackOf(feature)));
    if (given.foundAt) traits.add("bug-fix");
    return { ...given, has: (...wanted) => wanted.some((trait) => traits.has(trait)) };
  });
}

const PAGE_CHANGES =
  /\b(badge|page|list|row|counter|panel|table|banner)\b.*\b(updates?|changes?|refreshes|appears?)\b/i;
const SWAP_MARKUP = /\b(hx-[a-z]+|data-turbo[\w-]*|attributes?)\b/i;
const WRITES = /\b(POST|PUT|PATCH)\b/;

function traitsShown(text: string, stack: Stack): Trait[] {
  const traits = new Set(TRAITS.filter((trait) => SIGNS[trait].test(text)));
  // Where the server renders every change, a page can change only by a swap.
  if (stack === "ssr-htmx" && PAGE_CHANGES.test(text)) traits.add("fragment-swap");
  if (stack !== "ssr-htmx") traits.delete("fragment-swap");
  if (stack === "node" && /\b(htmx|turbo)\b/i.test(text) && PAGE_CHANGES.test(text))
    traits.add("fragment-swap");
  // Markup that asks for a swap can be read with no server and no browser.
  if (SWAP_MARKUP.test(text) && !traits.has("user-sees-result")) {
    traits.delete("fragment-swap");
    if (/hx-|data-turbo/i.test(text)) traits.add("rendering").delete("server-rendering");
  }
  // JavaScript checks no types at run time, so a request's body arrives as anything at all.
  if (stack === "node" && WRITES.test(text)) traits.add("untrusted-input");
  if (traits.has("server-rendering")) traits.add("text-appearance");
  return [...traits];
}
