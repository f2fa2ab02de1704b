import * as z from "zod";
import { header } from "../contract/document.js";

const fileSchema = z.object({
  /** From the project's folder. The settings of agents and of CI lie at the top of its repository. */
  file: z.string(),
  action: z.enum(["create", "update", "keep"]),
  /** What the file is for, or why it stays as it is. */
  reason: z.string(),
  /** A unified diff, with secrets masked. Empty for a kept file, and for a baseline, which is long. */
  patch: z.string(),
});
export type SetupFile = z.infer<typeof fileSchema>;

/** What `init` found in a project, and what it writes there. */
export const setupSchema = z.object({
  ...header("setup"),
  /** The commands that run the tests. */
  commands: z.array(z.object({ directory: z.string(), command: z.string(), runner: z.string().optional() })),
  /** How their trial run went, in a sentence. Absent where there was none. */
  trial: z.string().optional(),
  files: z.array(fileSchema),
  /** What is left for a person to do. */
  notes: z.array(z.string()),
  /** False after a dry run, or where the person declined. */
  written: z.boolean(),
});
export type Setup = z.infer<typeof setupSchema>;
