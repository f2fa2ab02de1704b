// Where each coding agent keeps its hooks, and in what shape.

export const AGENTS = ["claude", "codex", "copilot", "cursor", "gemini"] as const;
export type Agent = (typeof AGENTS)[number];

export interface AgentSettings {
  /** From the top of the repository. */
  file: string;
  /** What the file must hold beside `hooks`. */
  required: Record<string, unknown>;
  /** Its names for a session's start, the end of a tool's use, and a stop. */
  events: [start: string, edit: string, stop: string];
  /** Matches the tools that edit files. */
  editingTools: string;
  entry: (command: string) => object;
  /** A variable that holds the folder where the session began, and with it the installed packages. */
  folderVariable?: string;
}

const grouped = (command: string) => ({ hooks: [{ type: "command", command }] });

export const AGENT_SETTINGS: Record<Agent, AgentSettings> = {
  claude: {
    file: ".claude/settings.json",
    required: {},
    events: ["SessionStart", "PostToolUse", "Stop"],
    editingTools: "Edit|MultiEdit|Write",
    entry: grouped,
    folderVariable: "CLAUDE_PROJECT_DIR",
  },
  codex: {
    file: ".codex/hooks.json",
    required: {},
    events: ["SessionStart", "PostToolUse", "Stop"],
    editingTools: "apply_patch",
    entry: grouped,
  },
  copilot: {
    file: ".github/hooks/truegreen.json",
    required: { version: 1 },
    events: ["sessionStart", "postToolUse", "agentStop"],
    editingTools: "create|edit|str_replace_editor|apply_patch",
    entry: (bash) => ({ type: "command", bash }),
  },
  cursor: {
    file: ".cursor/hooks.json",
    required: { version: 1 },
    events: ["sessionStart", "postToolUse", "stop"],
    editingTools: "Write",
    entry: (command) => ({ command }),
  },
  gemini: {
    file: ".gemini/settings.json",
    required: {},
    events: ["SessionStart", "AfterTool", "AfterAgent"],
    editingTools: "write_file|replace",
    entry: grouped,
  },
};

/** The entry to add under each of an agent's events. `call` starts the hook from the top of the repository. */
export function hookEntries(agent: Agent, call: string, isInRepository: boolean): [event: string, object][] {
  const { events, editingTools, entry, folderVariable } = AGENT_SETTINGS[agent];
  // Some agents run a hook in whichever folder they were started in.
  const top = folderVariable ? `$${folderVariable}` : isInRepository && "$(git rev-parse --show-toplevel)";
  // Exit 1 is a warning to every agent. Gemini CLI takes a missing program's 127 for a denial.
  const hook = entry(`${top ? `cd "${top}" && ` : ""}${call} || exit 1`);
  const [start, edit, stop] = events;
  return [
    [start, hook],
    [edit, { matcher: editingTools, ...hook }],
    [stop, hook],
  ];
}
