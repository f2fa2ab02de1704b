import * as z from "zod";
import type { Operation, Port } from "../contract/port.js";

export const uiProofSchema = z.object({
  url: z.string(),
  mode: z.enum(["page", "auth", "flow"]),
  /** BLOCKED where there is no browser, or the page could not be judged. */
  status: z.enum(["PASS", "FAIL", "BLOCKED"]),
  checks: z.array(
    z.object({
      name: z.enum([
        "browser",
        "status",
        "console",
        "requests",
        "overflow",
        "accessibility",
        "focus",
        "flow",
      ]),
      viewport: z.string().optional(),
      passed: z.boolean(),
      message: z.string(),
    }),
  ),
  /** File names inside the folder that the request named. */
  screenshots: z.array(z.string()),
});
export type UiProof = z.infer<typeof uiProofSchema>;

export interface UiRequest extends Operation {
  url: string;
  /** The absolute path of a Playwright storage state. */
  storageState?: string;
  /** The absolute path of a YAML list of steps. */
  flow?: string;
  /** An existing folder for screenshots. */
  directory: string;
  /** The variables that a flow may type in, and that name the browser. Default: those of this process. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Seconds. */
  timeout: number;
}

/** Opens a page in a real browser. */
export interface UiProbe extends Port {
  probe(request: UiRequest): Promise<UiProof>;
}
