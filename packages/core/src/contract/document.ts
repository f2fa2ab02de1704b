import * as z from "zod";

/** The fields that open every document. */
export const header = <Kind extends string>(kind: Kind) => ({
  schemaVersion: z.literal(1),
  kind: z.literal(kind),
});

/** A POSIX path, relative to the project. */
export const projectPath = z.string().min(1);
export const glob = z.string().min(1);
export const lineNumber = z.int().positive();
export const count = z.int().nonnegative();

/** A short digest of each file that a document points into, so that a report can tell when its lines have moved. */
export const sourceDigests = z.record(projectPath, z.string()).optional();

export const statusSchema = z.enum(["PASS", "PASS_WITH_WARNINGS", "FAIL", "BLOCKED"]);
export type Status = z.infer<typeof statusSchema>;

/** One of `total` parts of a job, counted from 1. */
export const shardSchema = z.object({ index: z.int().positive(), total: z.int().positive() });
export type Shard = z.infer<typeof shardSchema>;
