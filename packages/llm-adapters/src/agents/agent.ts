import type { ModelReply } from "@truegreen/core/models";

export interface AgentQuestion {
  /** The instructions, then the material. */
  text: string;
  /** The reply's JSON Schema, as text. */
  schema: string;
  /** The empty folder that the agent starts in. */
  directory: string;
  /** The variables that the agent is allowed to see. */
  env: Readonly<Record<string, string | undefined>>;
  /** Writes a file outside that folder, and gives its path. */
  save: (name: string, content: string) => string;
}

/** The user's home folder, as the agent would find it. */
export const homeIn = (env: AgentQuestion["env"]): string | undefined => env.HOME ?? env.USERPROFILE;

/** How to ask one agent CLI a question with its tools off, and how to read its output. */
export interface Agent {
  program: string;
  /** The variables by which it finds its login and its server. */
  variables: readonly string[];
  /** It cuts or refuses a longer input. */
  mostInputBytes?: number;
  launch(question: AgentQuestion): { args: string[]; stdin: string; env?: AgentQuestion["env"] };
  /** Undefined where the output holds neither a finished reply nor an error. */
  read: (stdout: string) => ModelReply | undefined;
}
