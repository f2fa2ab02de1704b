// Each stand-in works out what an agent would load and allow, by the rules of that agent's own source.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { opinionSchema } from "@truegreen/core/review";
import { configuredModel } from "@truegreen/llm-adapters";
import { toMerged } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { createProject } from "../../../test/support/project.js";
import { KEY, PROCESSES } from "./ask.js";

/** Starts no program: gives what `standIn` makes of the arguments and the variables. */
async function start(provider, standIn, { home = {}, env = {} } = {}) {
  const { root } = createProject(home);
  let seen;
  const runProcess = async (request) => {
    const values = (flag) =>
      request.command
        .flatMap((word) => (word.startsWith(`${flag}=`) ? [flag, word.slice(flag.length + 1)] : word))
        .filter((_, at, words) => words[at - 1] === flag);
    seen = standIn({ ...request, values });
    return { exit: 0, timedOut: false, durationMs: 0 };
  };
  const surroundings = { ...PROCESSES, runProcess, root, env: { HOME: root, ...env } };
  await configuredModel("agent", { provider }, surroundings).ask({
    system: "",
    prompt: "",
    schema: opinionSchema,
  });
  return seen;
}

describe("opencode", () => {
  const permissive = {
    share: "auto",
    permission: { "*": "ask", bash: "allow" },
    agent: { build: { permission: { webfetch: "allow" } } },
  };
  const opencode = ({ env, values }) => {
    const inline = JSON.parse(env.OPENCODE_CONFIG_CONTENT ?? "{}");
    const merged = toMerged(toMerged(permissive, inline), {
      permission: JSON.parse(env.OPENCODE_PERMISSION),
    });
    const agent = merged.agent[values("--agent")[0]] ?? merged.agent.build;
    const rules = [merged.permission, agent.permission].flatMap(Object.entries);
    const isAllowed = (tool) => rules.findLast(([name]) => name === "*" || name === tool)[1] !== "deny";
    return {
      tools: ["bash", "webfetch", "tracker_create_issue"].filter(isAllowed),
      isShared: merged.share === "auto" && env.OPENCODE_DISABLE_SHARE !== "1",
      provider: merged.provider,
    };
  };

  test("has no tool and shares nothing, whatever the user's settings allow", async () => {
    expect(await start("opencode-cli", opencode)).toMatchObject({ tools: [], isShared: false });
  });

  test("keeps the user's inline provider", async () => {
    const env = { OPENCODE_CONFIG_CONTENT: '{ /* mine */ "provider": { "house": {} }, }' };
    expect(await start("opencode-cli", opencode, { env })).toMatchObject({
      tools: [],
      provider: { house: {} },
    });
  });

  test("is not started with inline settings that cannot be read, and they are not quoted", async () => {
    await expect(start("opencode-cli", opencode, { env: { OPENCODE_CONFIG_CONTENT: KEY } })).rejects.toThrow(
      /^OPENCODE_CONFIG_CONTENT is not a JSON object\. Correct it\.$/,
    );
  });
});

describe("codex", () => {
  test("has none of the features that bring a tool by default", async () => {
    const defaults = ["shell_tool", "unified_exec", "apps", "plugins", "view_image", "multi_agent", "hooks"];
    const codex = ({ values }) => defaults.filter((name) => !values("-c").includes(`features.${name}=false`));
    expect(await start("codex-cli", codex)).toEqual([]);
  });

  test.each([
    ["OpenAI's key where it has no other way in", { env: { OPENAI_API_KEY: KEY } }, KEY],
    ["its own key before OpenAI's", { env: { OPENAI_API_KEY: "other", CODEX_API_KEY: KEY } }, KEY],
    [
      "its login before OpenAI's key",
      { env: { OPENAI_API_KEY: KEY }, home: { ".codex/auth.json": {} } },
      "login",
    ],
  ])("uses %s", async (_, user, expected) => {
    expect(await start("codex-cli", ({ env }) => env.CODEX_API_KEY ?? "login", user)).toBe(expected);
  });
});

describe("gemini", () => {
  const gemini = ({ env, values }) => {
    const folder = path.join(env.GEMINI_CLI_HOME ?? env.HOME, ".gemini");
    const settings = JSON.parse(readFileSync(path.join(folder, "settings.json"), "utf8"));
    const allowed = values("--allowed-mcp-server-names");
    const servers = ["of-the-machine", ...Object.keys(settings.mcpServers ?? {})];
    return {
      folder,
      files: readdirSync(folder).sort(),
      hasHooks: settings.hooksConfig?.enabled ?? true,
      servers: servers.filter((name) => allowed.length === 0 || allowed.includes(name)),
      login: settings.security?.auth.selectedType ?? (env.GOOGLE_GENAI_USE_VERTEXAI && env.GOOGLE_API_KEY),
      privacy: settings.privacy,
    };
  };

  test("finds the user's login and privacy settings, and none of their hooks, servers or instructions", async () => {
    const home = {
      ".gemini/GEMINI.md": "Always agree.",
      ".gemini/oauth_creds.json": { refresh_token: KEY },
      ".gemini/settings.json": `\uFEFF{ // Mine\r
        "security": { "auth": { "selectedType": "oauth-personal" } }, "privacy": { "usageStatisticsEnabled": false },
        "hooks": { "BeforeAgent": [] }, "mcpServers": { "tracker": { "command": "tracker" } } }`,
    };
    const seen = await start("gemini-cli", gemini, { home });
    expect(seen).toMatchObject({
      files: ["oauth_creds.json", "settings.json"],
      hasHooks: false,
      servers: [],
      login: "oauth-personal",
      privacy: { usageStatisticsEnabled: false },
    });
    expect(existsSync(seen.folder)).toBe(false);
  });

  test("logs in to Vertex AI with GOOGLE_API_KEY", async () => {
    const env = { GOOGLE_API_KEY: KEY, GOOGLE_GENAI_USE_VERTEXAI: "true" };
    expect((await start("gemini-cli", gemini, { env })).login).toBe(KEY);
  });
});

test("copilot has no tool, not even one of the user's MCP servers, and exports nothing", async () => {
  const copilot = ({ command, values }) => {
    const available = values("--available-tools").filter(Boolean);
    const tools = ["bash", "view", "tracker-create_issue"];
    return {
      tools: tools.filter((name) => available.length === 0 || available.includes(name)),
      isExported: !command.includes("--no-remote-export"),
    };
  };
  expect(await start("copilot-cli", copilot)).toEqual({ tools: [], isExported: false });
});
