import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { keyVariables, type ModelReply, type ModelRequest } from "@truegreen/core/models";
import * as z from "zod";
import type { BackendOf, Surroundings } from "../configured-model.js";
import type { Agent } from "./agent.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";
import { runProgram } from "./run-program.js";

const AGENTS = {
  "claude-cli": claude,
  "codex-cli": codex,
  "gemini-cli": gemini,
  "opencode-cli": opencode,
  "copilot-cli": copilot,
};
type AgentBackend = BackendOf<keyof typeof AGENTS>;

/** What any program needs in order to start, find the user's login and reach the network. */
const BASIC_VARIABLE =
  /^(PATH|PATHEXT|HOME|USER|LOGNAME|LANG|LC_\w+|TMPDIR|TE?MP|XDG_\w+|DBUS_SESSION_BUS_ADDRESS|(HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|SYSTEMROOT|COMSPEC|USERPROFILE|(LOCAL)?APPDATA)$/i;

/** Asks an agent CLI from an empty folder, so that it finds no instructions, hooks or files of the project. */
export function askAgent(
  backend: AgentBackend,
  { system, prompt, schema, signal }: ModelRequest,
  surroundings: Surroundings,
): Promise<ModelReply> {
  const agent = AGENTS[backend.provider];
  const { root } = surroundings;
  const env = allowedVariables(backend, agent, surroundings.env);
  return surroundings.withScratch(async (scratch) => {
    const directory = path.join(scratch, "empty");
    mkdirSync(directory);
    const launch = agent.launch({
      text: `${system}\n\n${prompt}`,
      schema: JSON.stringify(z.toJSONSchema(schema, { target: "draft-7" })),
      directory,
      env,
      save(name, content) {
        const file = path.join(scratch, name);
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(file, content, { mode: 0o600 });
        return file;
      },
    });
    if (Buffer.byteLength(launch.stdin) > (agent.mostInputBytes ?? Infinity)) {
      return { outcome: "too-large", reason: `The prompt is longer than ${agent.program} reads.` };
    }
    const [program = agent.program, ...leading] = backend.command ?? [];
    const command = [
      path.basename(program) === program ? program : path.resolve(root, program),
      ...leading,
      ...launch.args,
      ...(backend.model ? [`--model=${backend.model}`] : []),
    ];
    const variables = { ...env, PWD: directory, ...launch.env };
    return runProgram(
      surroundings,
      { command, cwd: directory, env: variables, stdin: launch.stdin, signal },
      agent.read,
    );
  });
}

function allowedVariables(backend: AgentBackend, agent: Agent, env: Surroundings["env"]): NodeJS.ProcessEnv {
  const named = [...agent.variables, ...keyVariables(backend), ...(backend.passEnv ?? [])];
  const allowed = Object.entries(env).filter(([name]) => BASIC_VARIABLE.test(name) || named.includes(name));
  // The agent looks for its key under its own name.
  const [ownName] = keyVariables({ provider: backend.provider });
  if (backend.apiKeyEnv && ownName) allowed.push([ownName, env[backend.apiKeyEnv]]);
  return Object.fromEntries(allowed);
}
