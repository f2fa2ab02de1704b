import type { Rule } from "../rules/rule.js";

/** The code of each rule in the catalog, by name. */
export const designRules: Readonly<Record<string, Rule>> = {};
