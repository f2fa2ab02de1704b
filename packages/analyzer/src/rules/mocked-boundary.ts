import { stemOf } from "@truegreen/core/project";
import { ts } from "ts-morph";
import { claimedLayer } from "../model/layers.js";
import type { Double, Test, TestFile } from "../model/model.js";
import type { Thing } from "../model/value.js";
import { excerpt } from "../source/syntax.js";
import { wordsIn } from "../source/words.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import type { Report } from "./rule.js";
import { titlesOf } from "./titles.js";

/** Each boundary, with the words that name it in a module's path, a variable or a title. */
const BOUNDARIES: readonly (readonly [string, RegExp])[] = [
  ["the file system", /\b(fs|file ?system|disk|(read|write) file)\b/],
  ["a child process", /\b(child process|subprocess|spawn|execa|exec (sync|file)|shell)\b/],
  [
    "the database",
    /\b(db|database|repo|repository|prisma|knex|drizzle|typeorm|sequelize|mongo\w*|pg|postgres\w*|mysql|sqlite|redis|ioredis|sql)\b/,
  ],
  ["the message broker", /\b(queue|broker|rabbit\w*|rmq|amqp\w*|kafka\w*|bullmq|nats|mqtt)\b/],
  ["storage", /\bstorage\b/],
  [
    "the network",
    /\b(fetch|axios|https?|net|network|undici|got|ws|(web ?)?socket|rtc|transport|api client|grpc)\b/,
  ],
];

const THIRD_PARTY =
  /\b(stripe|paypal|twilio|sendgrid|mailgun|resend|slack|discord|telegram|github|octokit|gitlab|jira|openai|anthropic|claude|gemini|ollama|llm|aws|s3|google|firebase|azure|auth0|clerk|supabase|sentry|external|third party)\b/;
const FAULT =
  /\b(error|fail\w*|reject\w*|time ?outs?|unavailable|down|offline|retr(y|ies)|crash\w*|corrupt\w*|denied|outage|gracefully|[45]\d\d)\b/i;

const spaced = (text: string) => wordsIn(text).join(" ");
const boundaryIn = (text: string) => BOUNDARIES.find(([, pattern]) => pattern.test(spaced(text)))?.[0];

/** A folder such as `http` holds much that is not the network, as `httpErrorHandler` is not. There the module's name must end in it. */
function boundaryOf({ kind, target, module }: Double): string | undefined {
  // A method of the project's own, such as `reports.queueExport`, only leads to a boundary.
  const boundary = boundaryIn(
    kind === "spy" && module?.kind === "file" ? target.replace(/\.\w+$/, "") : target,
  );
  if (boundary !== "the network" || module?.kind !== "file") return boundary;
  const name = spaced(stemOf(module.file));
  return boundaryIn(/\w+( (client|service|manager|wrapper|adapter|utils?))?$/.exec(name)?.[0] ?? "");
}

/** A spy that stands alone and gives no answer takes the place of nothing, whatever it is called. */
const onlyListens = ({ stub, standsIn }: Thing) =>
  !standsIn &&
  stub?.double?.kind === "function" &&
  !stub.behaviour &&
  ts.isVariableDeclaration(stub.double.node.parent);

/** In `broker.validator.validate`, it is the validator that has been replaced. A database's members are its tables. */
const ownerAndMethod = (path: string) =>
  boundaryIn(path) === "the database" ? path : path.split(".").slice(-2).join(".");

/** A place where the test itself deals with a double of a boundary: it checks its calls, or gives it an answer. */
function contacts(test: Test): { node: ts.Node; text: string; checked: boolean }[] {
  const checks = liveAssertions(test).flatMap(({ actual, actualNode, site, negated }) => {
    const double = actual?.thing.recordOf?.thing;
    const origin = double?.standsIn?.target ?? double?.stub?.double?.target ?? "";
    const isOwnMethod = double?.stub?.double?.kind === "spy" && !boundaryOf(double.stub.double);
    return double && actualNode && !negated && !onlyListens(double) && !isOwnMethod
      ? [
          {
            node: site,
            text: `${ownerAndMethod(actualNode.getText())} ${ownerAndMethod(origin)}`,
            checked: true,
          },
        ]
      : [];
  });
  const answers = test.primings.flatMap(({ node, site, phase }) =>
    phase === "test" && ts.isCallExpression(node)
      ? [{ node: site, text: node.expression.getText(), checked: false }]
      : [],
  );
  return [...checks, ...answers];
}

/** Anything else at the far end may be a third party's service, which a test does well to replace. */
const isOwnServer = (test: Test, titles: string) =>
  /\b(api|server|endpoints?|backend)\b/.test(titles) ||
  /localhost|127\.0\.0\.1|["'`]\/api\b/.test(test.node.getText());

const namesOtherHost = (test: Test) => /https:\/\/(?!localhost)/.test(test.node.getText());

/** The project's own way to its data is what an integration test is there to run. */
const isOwnStore = ({ kind, module }: Double, boundary: string) =>
  kind === "module" && module?.kind === "file" && (boundary === "storage" || boundary === "the database");

function claimedRealLayer(file: TestFile, test: Test): string | undefined {
  const layer = claimedLayer(file, test.suites.at(-1))?.layer;
  return layer === "integration" || layer === "e2e" ? layer : undefined;
}

/** Among unit tests, a suite called "integration" puts units together, under the doubles that they all share. */
const servesUnitTests = (file: TestFile, double: Double) =>
  file.tests.some((test) => test.doubles.has(double) && !claimedRealLayer(file, test));

const replaces = (double: Double) => !double.callsThrough && double.kind !== "function";

function* replacedBoundaries(file: TestFile, test: Test, layer: string): Iterable<Report> {
  const titles = spaced(titlesOf(test));
  const doubles = [...test.doubles].filter(
    (double) => replaces(double) && double.site.getSourceFile() === file.source,
  );
  const touched = contacts(test);
  for (const [boundary, pattern] of BOUNDARIES) {
    const double = doubles.find((each) => boundaryOf(each) === boundary);
    const contact = touched.find(({ text }) => boundaryIn(text) === boundary);
    const at = double?.site ?? contact?.node;
    if (
      !at ||
      THIRD_PARTY.test(
        `${spaced(double?.target ?? contact?.text ?? "")} ${boundary === "the network" ? `${titles} ${spaced(contact?.node.getText() ?? "")}` : ""}`,
      )
    )
      continue;
    const isClaimed = pattern.test(titles);
    const isFirm =
      double?.kind === "injected" || !double
        ? contact?.checked === true || (isClaimed && contact !== undefined)
        : isClaimed ||
          (!servesUnitTests(file, double) &&
            (contact !== undefined || double.phase === "test" || isOwnStore(double, boundary)));
    yield {
      at,
      tests: [test],
      message: `This replaces ${boundary} in ${layer === "e2e" ? "an end-to-end" : "an integration"} test.`,
      fix: "Use the real thing, such as a temporary folder, a loopback server or a test database. Or call it a unit test.",
      confidence:
        isFirm &&
        (boundary !== "the network" || ((isClaimed || isOwnServer(test, titles)) && !namesOtherHost(test)))
          ? "high"
          : "medium",
      voidsTests: true,
      standsAlone: true,
      details: { pattern: double ? `${double.pattern}(${double.target})` : excerpt(at, 60), boundary, layer },
    };
  }
}

export function* mockedBoundary(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const layer = claimedRealLayer(file, test);
    if (!layer || test.injectsFault || FAULT.test(test.name)) continue;
    yield* replacedBoundaries(file, test, layer);
  }
}
