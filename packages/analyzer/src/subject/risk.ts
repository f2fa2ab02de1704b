import { words, wordsIn } from "../source/words.js";
import type { Module } from "./modules.js";
import { logicIn } from "./profile.js";
import type { Reach } from "./reach.js";

/** A bug in code that goes by these words costs money, access or data. */
const AT_STAKE = words(`
  pay payment payout price pricing bill billing invoice charge refund tax discount fee checkout order balance ledger
  transfer subscription credit auth authenticate authorize login password permission session encrypt decrypt
  signature sanitize quota purge backup`);

const TRYOUT = words("bench benchmark perf stress demo example playground scratch seed");

const hasWordOf = (list: ReadonlySet<string>, name: string) =>
  wordsIn(name).some((word) => list.has(word) || list.has(word.replace(/s$/, "")));

/** A benchmark, demo or the like that lies among the product's files, but that the product does not use. */
export const isTryout = (file: string, reach: Reach): boolean =>
  hasWordOf(TRYOUT, file) && reach.usersOf(file).every((user) => hasWordOf(TRYOUT, user));

/** Grows with a module's logic and with the code that relies on it, and triples where much is at stake. */
export function riskOf({ file, declared }: Module, reach: Reach): number {
  const logic = declared.reduce((sum, { node }) => sum + logicIn(node), 0);
  const isAtStake = [file, ...declared.map(({ name }) => name)].some((name) => hasWordOf(AT_STAKE, name));
  return Math.log2(1 + logic) * (1 + Math.log10(1 + reach.usersOf(file).length)) * (isAtStake ? 3 : 1);
}
