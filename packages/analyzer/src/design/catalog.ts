import type { RuleEntry } from "../rules/rule.js";

/** The design rules. This file must not load the compiler. */
export const designCatalog: readonly RuleEntry[] = [];
