import type { KeyObject } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { haveSameTitle } from "@truegreen/core/project";
import { receiptSchema, type Failure, type Receipt } from "@truegreen/core/run";
import * as z from "zod";
import type { Project } from "../project/project.js";
import { readDocument, readOptional, storeDocument } from "../project/store.js";
import type { Tree } from "../project/tree.js";
import { enclosedReceipt, envelopeSchema, signReceipt } from "./signing.js";

const LATEST = "receipt.json";
const LATEST_SIGNED = "receipt.dsse.json";
const LATEST_TREE = "tree.json";
const HISTORY = "receipts";
const KEPT = 20;
const HINT_WINDOW = 10;

export const latestReceiptPath = ({ outDir }: Project): string => path.join(outDir, LATEST);

/** The latest receipt's signed form, if it has one. That of an earlier run must not hide a later, red one. */
export function latestEnvelopePath(project: Project): string | undefined {
  const file = path.join(project.outDir, LATEST_SIGNED);
  if (!existsSync(file)) return undefined;
  const signed = enclosedReceipt(readDocument(file, "envelope", envelopeSchema), file);
  const latest = latestReceipt(project);
  return !latest || latest.digest === (Object(signed) as Partial<Receipt>).digest ? file : undefined;
}

/** Stores a receipt under a name of its own, so that runs at once cannot clash, and as the latest. */
export function storeReceipt(project: Project, receipt: Receipt, key?: KeyObject): void {
  const name = `${receipt.startedAt.replace(/[-:.]/g, "")}-${receipt.digest.slice(0, 12)}.json`;
  storeDocument(project, path.join(HISTORY, name), receipt);
  storeDocument(project, LATEST, receipt);
  if (key) storeDocument(project, LATEST_SIGNED, signReceipt(receipt, key));
  for (const old of history(project).slice(KEPT)) rmSync(path.join(project.outDir, old), { force: true });
}

const treeSchema = z.object({ head: z.string(), files: z.array(z.tuple([z.string(), z.string()])) });

/** Keeps the list behind the latest `head`, so that `verify` can name what has changed. */
export const storeTree = (project: Project, head: string, tree: Tree): void =>
  storeDocument(project, LATEST_TREE, { head, files: [...tree] });

export function storedTree(project: Project, head: string): Tree | undefined {
  const stored = readOptional(project, LATEST_TREE, treeSchema);
  return stored?.head === head ? new Map(stored.files) : undefined;
}

const earlierReceipts = (project: Project): Receipt[] =>
  history(project)
    .slice(0, HINT_WINDOW)
    .flatMap((name) => readOptional(project, name, receiptSchema) ?? []);

export const latestReceipt = (project: Project): Receipt | undefined =>
  readOptional(project, LATEST, receiptSchema);

/** Adds to each failed test what the earlier runs that executed it have seen. */
export function withHints(project: Project, failures: readonly Failure[]): Failure[] {
  const earlier = failures.some(({ test }) => test) ? earlierReceipts(project) : [];
  return failures.map((failure) => {
    const results = earlier.flatMap(({ tests }) => {
      const same = tests.filter((test) => failure.testId && haveSameTitle(test, failure.testId));
      const statuses = same
        .map(({ status }) => status)
        .filter((status) => ["passed", "failed"].includes(status));
      return statuses.length > 0 ? [statuses.includes("failed")] : [];
    });
    if (results.length === 0) return failure;
    const failed = results.filter(Boolean).length;
    return { ...failure, hint: `failed ${failed} of the last ${results.length} runs` };
  });
}

/** The names of the stored receipts, newest first. */
function history({ outDir }: Project): string[] {
  const folder = path.join(outDir, HISTORY);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names
    .sort()
    .reverse()
    .map((name) => path.join(HISTORY, name));
}
