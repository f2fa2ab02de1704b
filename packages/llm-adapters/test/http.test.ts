import { once } from "node:events";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { opinionSchema } from "@truegreen/core/review";
import { aiSdkModel, configuredModel } from "@truegreen/llm-adapters";
import { describe, expect, test } from "vitest";
import { respond, serve, type Handler } from "../../../test/support/loopback.js";
import { askForVerdict, KEY, PASS } from "./ask.js";
import { WIRE_FORMATS } from "./wire-formats.js";

const MODELS = { anthropic: "claude-sonnet-4-5", openai: "gpt-5", gemini: "gemini-2.5-flash" };
const PASSED = {
  outcome: "answered",
  value: { verdict: "PASS", concerns: [] },
  usage: { inputTokens: 11, outputTokens: 7 },
};

/** Every model here is given a loopback address, and sees no variable of this process. */
async function askService(provider, handlers: Handler[], settings = {}, env: object = { TEST_KEY: KEY }) {
  const { url, requests } = await serve(...handlers);
  const backend = {
    provider,
    model: MODELS[provider] ?? "local",
    apiKeyEnv: "TEST_KEY",
    retries: 0,
    ...settings,
  };
  const model = configuredModel("big", { ...backend, baseUrl: url }, { root: "/", env });
  return { answer: await askForVerdict(model), requests };
}

const unavailable = (reason: RegExp) => ({ outcome: "unavailable", reason: expect.stringMatching(reason) });

describe.each(Object.entries(WIRE_FORMATS))("%s", (provider, wire) => {
  const success = respond(200, wire.reply(PASS, "finished"));
  const frame = (event) =>
    provider === "ollama" ? `${JSON.stringify(event)}\n` : `data: ${JSON.stringify(event)}\n\n`;
  const stream = (events: object[]) =>
    respond(200, events.map(frame).join(""), { "content-type": "text/event-stream" });

  test("sends the key, the schema and the material, and reads the verdict and usage", async () => {
    const { answer, requests } = await askService(provider, [success]);
    expect(answer).toEqual(PASSED);
    expect(requests[0].url).toContain(wire.path);
    expect(requests[0].headers[wire.keyHeader]).toContain(KEY);
    expect(wire.schemaIn(requests[0].body)).toMatchObject({ required: ["verdict", "concerns"] });
    expect(JSON.stringify(requests[0].body)).toContain("test('adds'");
  });

  test("a refusal is no answer", async () => {
    const { answer } = await askService(provider, [respond(200, wire.reply(PASS, "refused"))]);
    expect(answer).toMatchObject(unavailable(/refused|cannot help/));
  });

  test("a reply that was cut off is no answer, though it holds a whole PASS", async () => {
    const { answer } = await askService(provider, [respond(200, wire.reply(PASS, "cut-off"))]);
    expect(answer).toMatchObject(unavailable(/cut off/));
  });

  test("an overflow asks for a smaller prompt, and is not retried", async () => {
    const { answer, requests } = await askService(provider, [respond(400, wire.error(wire.overflow))], {
      retries: 2,
    });
    expect(answer.outcome).toBe("too-large");
    expect(requests).toHaveLength(1);
  });

  test("a 429 is retried once the server's delay has passed", async () => {
    const limited = respond(429, wire.error("slow down"), { "retry-after": "0.15" });
    const { answer, requests } = await askService(provider, [limited, success], { retries: 1 });
    expect(answer).toEqual(PASSED);
    expect(requests[1].at - requests[0].at).toBeGreaterThan(140);
  });

  test("a delay past the timeout is reported, not cut short", async () => {
    const limited = respond(429, wire.error("slow down"), { "retry-after": "900" });
    const { answer, requests } = await askService(provider, [limited, success], { retries: 2 });
    expect(answer).toMatchObject(unavailable(/900 s/));
    expect(requests).toHaveLength(1);
  });

  test("a 5xx is retried no more often than allowed", async () => {
    const down = respond(503, wire.error("overloaded"), { "retry-after": "0" });
    const { answer, requests } = await askService(provider, [down], { retries: 2 });
    expect(answer).toMatchObject(unavailable(/503: overloaded \(asked 3 times\)/));
    expect(requests).toHaveLength(3);
  });

  test("a hang ends at the timeout, and the socket is closed", async () => {
    const closings = [];
    const { answer } = await askService(provider, [(response) => closings.push(once(response, "close"))], {
      timeout: 0.3,
    });
    expect(answer).toMatchObject(unavailable(/No reply within 0.3 s/));
    await Promise.all(closings);
  });

  test.each([
    ["a page of HTML", "<html>verdict: PASS</html>"],
    ["a bare verdict in place of the service's reply", PASS],
    ["an error sent with status 200", wire.error("upstream failed")],
    ["prose", wire.reply("Looks fine to me!", "finished")],
    ["an empty reply", wire.reply("", "finished")],
  ])("%s is no answer", async (_, body) => {
    const { answer } = await askService(provider, [respond(200, body)]);
    expect(answer.outcome).toBe("unavailable");
  });

  test("a long timeout streams the reply", async () => {
    const { answer } = await askService(provider, [stream(wire.events(PASS))], { timeout: 900 });
    expect(answer).toEqual(PASSED);
  });

  test("a stream that stops before its end is no answer", async () => {
    const events = wire.events(PASS);
    const untilText = events.slice(
      0,
      events.findIndex((event) => JSON.stringify(event).includes("PASS")) + 1,
    );
    const { answer } = await askService(provider, [stream(untilText)], { timeout: 900 });
    expect(answer.outcome).toBe("unavailable");
  });

  test("a key that the server quotes back is masked", async () => {
    const { answer } = await askService(provider, [respond(401, wire.error(`Wrong key: ${KEY}`))]);
    expect(answer).toMatchObject({ reason: "HTTP 401: Wrong key: [redacted]" });
  });

  test("a redirect is not followed", async () => {
    const elsewhere = await serve(success);
    const { answer } = await askService(provider, [respond(307, "", { location: elsewhere.url })]);
    expect(answer).toMatchObject(unavailable(/307/));
    expect(elsewhere.requests).toEqual([]);
  });

  test("an unset key is named, and nothing is sent", async () => {
    const { answer, requests } = await askService(provider, [success], {}, {});
    expect(answer).toMatchObject(unavailable(/^TEST_KEY is not set.*models\.big\.apiKeyEnv/));
    expect(requests).toEqual([]);
  });
});

test.each([
  ["anthropic", "ANTHROPIC_API_KEY"],
  ["openai", "OPENAI_API_KEY"],
  ["gemini", "GEMINI_API_KEY"],
])("%s looks for its key in %s by default", async (provider, variable) => {
  const { answer } = await askService(provider, [respond(500, "")], { apiKeyEnv: undefined }, {});
  expect(answer).toMatchObject(unavailable(new RegExp(`^${variable} is not set`)));
});

test("no part of a key is quoted where a long error is cut short", async () => {
  const { url } = await serve(respond(401, { error: `${"x ".repeat(995)}${KEY}` }));
  const backend = { provider: "ollama", model: "local", baseUrl: url, apiKeyEnv: "TEST_KEY" } as const;
  const model = configuredModel("big", backend, { root: "/", env: { TEST_KEY: KEY } });
  const reply = await model.ask({ system: "", prompt: "", schema: opinionSchema });
  expect(reply).toMatchObject(unavailable(/^HTTP 401: [x ]+$/));
});

test("a spent quota is not retried", async () => {
  const spent = respond(429, { error: { message: "No credit.", code: "insufficient_quota" } });
  const { requests } = await askService("openai", [spent], { retries: 2 });
  expect(requests).toHaveLength(1);
});

test("Gemini's delay is read from the body", async () => {
  const details = [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: "600s" }];
  const limited = respond(429, {
    error: { code: 429, message: "Input token count a minute", status: "X", details },
  });
  const { answer } = await askService("gemini", [limited], { retries: 1 });
  expect(answer).toMatchObject(unavailable(/600 s/));
});

test("Anthropic's stop at the context window is an overflow", async () => {
  const reply = {
    ...WIRE_FORMATS.anthropic.reply(PASS, "finished"),
    stop_reason: "model_context_window_exceeded",
  };
  const { answer } = await askService("anthropic", [respond(200, reply)]);
  expect(answer.outcome).toBe("too-large");
});

test.each([
  ["anthropic", "ANTHROPIC_BASE_URL", "", "/v1/messages"],
  ["anthropic", "ANTHROPIC_BASE_URL", "/gateway/", "/gateway/v1/messages"],
  ["anthropic", "ANTHROPIC_BASE_URL", "/v1", "/v1/messages"],
  ["openai", "OPENAI_BASE_URL", "/v1", "/v1/responses"],
])("%s finds its server in the step's %s, given the path %j", async (provider, variable, given, asked) => {
  const { url, requests } = await serve(respond(200, WIRE_FORMATS[provider].reply(PASS, "finished")));
  const backend = { provider, model: MODELS[provider], apiKeyEnv: "TEST_KEY" };
  const model = configuredModel("big", backend, {
    root: "/",
    env: { TEST_KEY: KEY, [variable]: url + given },
  });
  expect(await askForVerdict(model)).toEqual(PASSED);
  expect(requests[0].url).toBe(asked);
});

test("a reply that ends with `eos` is finished", async () => {
  const reply = WIRE_FORMATS["openai-compatible"].reply(PASS, "finished");
  reply.choices[0].finish_reason = "eos";
  expect((await askService("openai-compatible", [respond(200, reply)])).answer).toEqual(PASSED);
});

test.each([
  ["anthropic", { type: "error", error: { type: "overloaded_error", message: "Overloaded" } }, "busy"],
  ["anthropic", { type: "error", error: { type: "permission_error", message: "No" } }, "unavailable"],
  ["openai-compatible", { error: { code: 502, message: "The host went away" } }, "busy"],
])("an error in the middle of a stream from %s, %j, is %s", async (provider, error, outcome) => {
  const events = [...WIRE_FORMATS[provider].events(PASS).slice(0, provider === "anthropic" ? 3 : 1), error];
  const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
  const { url } = await serve(respond(200, body, { "content-type": "text/event-stream" }));
  const backend = { provider, model: "large", baseUrl: url, apiKeyEnv: "TEST_KEY", timeout: 900 };
  const model = configuredModel("big", backend, { root: "/", env: { TEST_KEY: KEY } });
  expect(await model.ask({ system: "", prompt: "", schema: opinionSchema })).toMatchObject({ outcome });
});

test("OpenAI is told not to store the prompt", async () => {
  const { requests } = await askService("openai", [respond(500, "")]);
  expect(requests[0].body.store).toBe(false);
});

test("Ollama is told never to cut the prompt", async () => {
  const { requests } = await askService("ollama", [respond(500, "")], { contextTokens: 8192 });
  expect(requests[0].body).toMatchObject({ truncate: false, shift: false, options: { num_ctx: 8192 } });
});

test("a compatible server needs no key, takes more fields, and may reply in the text form", async () => {
  const reply = WIRE_FORMATS["openai-compatible"].reply(
    "verdict: BLOCK\nconcerns:\n- no assertion",
    "finished",
  );
  const settings = { apiKeyEnv: undefined, structured: false, body: { top_k: 3 } };
  const { answer, requests } = await askService("openai-compatible", [respond(200, reply)], settings, {});
  expect(answer).toMatchObject({ value: { verdict: "BLOCK", concerns: ["no assertion"] } });
  expect(requests[0].body.top_k).toBe(3);
  expect(requests[0].body).not.toHaveProperty("response_format");
  expect(requests[0].headers).not.toHaveProperty("authorization");
});

test("an AI SDK model object answers, and is held to the same rule on a cut-off", async () => {
  const { reply } = WIRE_FORMATS["openai-compatible"];
  const { url } = await serve(respond(200, reply(PASS, "finished")), respond(200, reply(PASS, "cut-off")));
  const model = aiSdkModel("own", createOpenAICompatible({ name: "own", baseURL: url })("local"));
  expect(await askForVerdict(model)).toEqual(PASSED);
  expect(await askForVerdict(model)).toMatchObject(unavailable(/cut off/));
});

test("a service that quotes back the key of an AI SDK model object is not quoted", async () => {
  const { url } = await serve(respond(401, { error: { message: "Wrong key from-a-vault" } }));
  const provider = createOpenAICompatible({ name: "own", baseURL: url, apiKey: "from-a-vault" });
  expect(await askForVerdict(aiSdkModel("own", provider("local")))).toMatchObject(
    unavailable(/^HTTP 401: own.chat refused this model's key\.$/),
  );
});
