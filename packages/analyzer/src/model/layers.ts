import type { Layer } from "@truegreen/core/audit";
import { ts } from "ts-morph";
import { libraryKind, packageOf } from "../libraries/reach.js";
import type { Call, Suite, Test, TestFile } from "./model.js";

interface Judgement {
  readonly layer: Layer;
  readonly signal: string;
}

const END_TO_END = String.raw`e2e|end[- ]to[- ]end`;

const BY_PATH: readonly (readonly [Layer, RegExp])[] = [
  ["unit", /(^|[/.])unit([/.]|[-_]tests?\/)/i],
  ["e2e", new RegExp(`(^|[/._-])(${END_TO_END}|system-tests?|acceptance)([/._-])`, "i")],
  ["contract", /(^|\/)(tests?\/contracts?|contract[-_]tests?)\/|\.(contract|pact)\.(test|spec)\./i],
  [
    "integration",
    /(^|\/)(tests?|specs?|__tests__)\/(.*\/)?integration\/|^integration\/|(^|\/)integration[-_]tests?\/|[/._-]integration[.-](test|spec)\.|\.(int|integration)\./i,
  ],
];

/** In a title, "integration" must name the kind of test. "Stripe integration" may well be a feature. */
const BY_WORDS: readonly (readonly [Layer, RegExp])[] = [
  ["unit", /\bunit[- ]test|[([]unit[)\]]|^unit\b/i],
  [
    "e2e",
    new RegExp(String.raw`\b(${END_TO_END}|(?<!file[- ]?|operating )system tests?|acceptance tests?)\b`, "i"),
  ],
  ["contract", /\bcontract tests?\b|[([]contract[)\]]|^contract:/i],
  [
    "integration",
    /\bintegration[- ](tests?|suite|scenarios?)\b|[([]integration[)\]]|^integration\b(?! with)|[-–—:] integration$/i,
  ],
  ["component", /\bcomponent tests?\b/i],
];

function match(table: typeof BY_PATH, text: string, signal: string): Judgement | undefined {
  const [layer] = table.find(([, pattern]) => pattern.test(text)) ?? [];
  return layer && { layer, signal };
}

const BROWSER = /^(@?playwright|puppeteer|cypress|selenium-webdriver|webdriverio)/;
const OUTSIDE =
  /^(child_process|execa|http|https|http2|net|supertest|pactum|undici|pg|mysql2?|mongodb|mongoose|ioredis|redis|better-sqlite3|sqlite3?|testcontainers|@testcontainers\/.*|ws)$/;

function layerOfCall({ module = "", path, name, callee, target }: Call): Layer | undefined {
  if (target === "production" || target === "local") return undefined;
  if (BROWSER.test(module) || (module === "fixtures" && path[0] === "page")) return "e2e";
  if (target === "double") return undefined;
  if (OUTSIDE.test(packageOf(module)) || (module === "global" && name === "fetch")) return "integration";
  const renders = callee.thing.name?.kind === "library" && libraryKind(callee.thing.name) === "ambient";
  return renders && /^(render|mount|shallow)$/.test(name) ? "component" : undefined;
}

/** The widest layer that the tests really reach. */
function byBehaviour(tests: readonly Test[]): Judgement {
  const reached = new Set<Layer | undefined>();
  for (const { calls } of tests) for (const call of calls) reached.add(layerOfCall(call));
  const layer = (["e2e", "integration", "component"] as const).find((each) => reached.has(each));
  return layer ? { layer, signal: "behaviour" } : { layer: "unit", signal: "default" };
}

function headerOf({ text }: ts.SourceFile): string {
  const comments = ts.getLeadingCommentRanges(text, 0) ?? [];
  const lines = comments.flatMap(({ pos, end }) => text.slice(pos, end).split("\n"));
  // Further down, a header tends to point at other tests.
  return (
    lines
      .map((line) => line.replace(/^[\s/*]+|[\s/*]+$/g, ""))
      .find((line) => line !== "" && !line.startsWith("@")) ?? ""
  );
}

/** The layer that a test claims to test: by the nearest title, else by the file's path or header. */
export function claimedLayer(file: TestFile, suite: Suite | undefined): Judgement | undefined {
  if (suite) return match(BY_WORDS, suite.name, "name") ?? claimedLayer(file, suite.parent);
  // A test of `slack-integration.ts` has the word in its name for another reason.
  const isFeature = file.imports.some((each) => each.kind === "file" && /integration\.\w+$/i.test(each.file));
  if (isFeature) return match(BY_PATH, file.file.replace(/[^/]*$/, ""), "path");
  return match(BY_PATH, file.file, "path") ?? match(BY_WORDS, headerOf(file.source), "header");
}

/** Gives each suite and test the layer that it claims or, where it claims none, the one that it reaches. */
export function judgeLayers(file: TestFile): void {
  for (const suite of file.suites) {
    const tests = () => file.tests.filter(({ suites }) => suites.includes(suite));
    Object.assign(suite, claimedLayer(file, suite) ?? byBehaviour(tests()));
  }
  const claimed = claimedLayer(file, undefined);
  for (const test of file.tests) test.layer = (test.suites.at(-1) ?? claimed ?? byBehaviour([test])).layer;
}
