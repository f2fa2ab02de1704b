import type { Layer } from "../audit/analyzer.js";
import { LAYERS, SHAPE_FOR, type Architecture, type Placement } from "./design.js";
import { behaviorsOf, stackOf, type Behavior, type Feature, type Stack, type Trait } from "./feature.js";

type Row = Placement["rows"][number];

const TOOLS: Record<Stack, Record<Layer, string>> = {
  node: {
    unit: "Vitest, Jest or node:test",
    component: "Testing Library and MSW",
    integration: "supertest and a real database",
    contract: "Pact",
    e2e: "Playwright",
  },
  "ssr-htmx": {
    unit: "The server's runner",
    component: "JSDOM",
    integration: "A test client",
    contract: "Pact",
    e2e: "Playwright",
  },
  "spring-boot": {
    unit: "JUnit",
    component: "MockMvc",
    integration: "Testcontainers",
    contract: "Spring Cloud Contract or Pact",
    e2e: "Playwright",
  },
};

/** The first need that a behavior has decides the lowest layer that can verify it. */
const NEEDS: [traits: Trait[], layer: Layer, why: string][] = [
  [["journey"], "e2e", "A critical journey gets one end-to-end test."],
  [
    ["other-team"],
    "contract",
    "Another team's service depends on it: a contract checks that without running both, so it is not end-to-end.",
  ],
  [
    ["orchestration"],
    "unit",
    "Orchestration is logic: use the real collaborators, and double only those that a waiver covers.",
  ],
  [["storage"], "integration", "Only real storage shows that it is kept."],
  [["serialization", "server-rendering"], "integration", "Only a real response shows what is sent."],
  [["request-mapping"], "component", "Request mapping needs the web layer, and nothing behind it."],
  [["rendering", "layout", "static"], "component", "Rendering needs the component, and no server."],
  [["logic"], "unit", "It is logic: test it with its real collaborators."],
];

/** Places each behavior of a feature at the lowest layer that can verify it, and says what else it needs. */
export function placeFeature(feature: Feature): Placement {
  const behaviors = behaviorsOf(feature);
  const rows = behaviors.map((behavior) => place(behavior, feature));
  return {
    feature: feature.feature,
    shape: SHAPE_FOR[feature.architecture ?? architectureOf(behaviors, rows)],
    rows,
    quadrants: quadrants(feature, behaviors, rows),
    techniques: TECHNIQUES.flatMap(([technique, trait, why]) => {
      const matching = behaviors.filter(({ has }) => has(trait)).map(({ behavior }) => behavior);
      return matching.length > 0 ? [{ technique, behaviors: matching, why }] : [];
    }),
  };
}

function place({ behavior, has, foundAt }: Behavior, feature: Feature): Row {
  const [, lowest = "unit", need = "Nothing in it needs more than the code itself."] =
    NEEDS.find(([traits]) => has(...traits)) ?? [];
  const journey = feature.journey ? `the journey "${feature.journey}"` : "an existing journey";
  const gates: [gate: Row["gates"][number], applies: boolean, layer: Layer, why: string][] = [
    [
      "A",
      has("user-sees-result") && !has("fragment-swap"),
      "e2e",
      `A user acts and must see the result: fold it into ${journey}.`,
    ],
    [
      "B",
      has("bug-fix"),
      foundAt ?? lowest,
      "A bug fix gets a regression test at the layer where it was found.",
    ],
    ["C", has("fragment-swap"), "e2e", "Only a browser performs the swap, so a browser test is required."],
    ["D", has("layout"), "e2e", "Layout matters: compare a screenshot."],
    ["D", has("text-appearance") && !has("layout"), lowest, "Its text matters: keep an approved copy."],
  ];
  const passed = gates.filter(([, applies]) => applies);
  const reached = [lowest, ...passed.map(([, , layer]) => layer)];
  const layer = LAYERS.findLast((candidate) => reached.includes(candidate)) ?? lowest;
  const stack = stackOf(feature);
  // Testing Library renders pages; a request to a Node server is made with supertest.
  const isNodeRequest = stack === "node" && layer === "component" && has("request-mapping");
  return {
    behavior,
    layer,
    gates: passed.map(([gate]) => gate),
    tool: isNodeRequest ? "supertest" : TOOLS[stack][layer],
    why: [...(layer === lowest ? [need] : []), ...passed.map(([, , , why]) => why)].join(" "),
  };
}

function architectureOf(behaviors: readonly Behavior[], rows: readonly Row[]): Architecture {
  const having = (...traits: Trait[]) => behaviors.filter(({ has }) => has(...traits)).length;
  const units = rows.filter(({ layer }) => layer === "unit").length;
  const rules = behaviors.filter(
    ({ has }, index) => rows[index]?.layer === "unit" && !has("orchestration"),
  ).length;
  if (having("static") > behaviors.length / 2) return "static-content";
  if (having("orchestration") > rules) return "orchestration";
  return units >= behaviors.length / 3 ? "rich-logic" : "thin-glue";
}

function quadrants(
  feature: Feature,
  behaviors: readonly Behavior[],
  rows: readonly Row[],
): Placement["quadrants"] {
  const { planned = [] } = feature;
  const any = (...traits: Trait[]) => behaviors.some(({ has }) => has(...traits));
  const hasInterface = any("rendering", "server-rendering", "user-sees-result", "fragment-swap", "layout");
  const hasJourney = rows.some(({ layer }) => layer === "e2e");
  const needs = (["load", "security"] as const).filter((kind) => any(kind));
  const unmet = needs.filter((kind) => !planned.includes(kind));
  const quadrant = (
    name: Placement["quadrants"][number]["quadrant"],
    isCovered: boolean,
    risk: string | false,
  ) => {
    if (isCovered) return { quadrant: name, state: "covered" as const };
    return risk
      ? { quadrant: name, state: "empty" as const, risk }
      : { quadrant: name, state: "not-applicable" as const };
  };
  return [
    quadrant(
      "Q1",
      rows.some(({ layer }) => layer !== "e2e"),
      "Every check needs the whole application, so no failure will name its cause.",
    ),
    quadrant(
      "Q2",
      hasJourney || planned.includes("acceptance"),
      hasInterface && "No test follows a user through the feature.",
    ),
    quadrant(
      "Q3",
      planned.includes("exploratory"),
      hasInterface && "People will use it in ways that no script tries: explore it before release.",
    ),
    quadrant(
      "Q4",
      unmet.length === 0 && (planned.includes("load") || planned.includes("security")),
      unmet.length > 0 && `Its behaviors call for ${unmet.join(" and ")} testing, and none is planned.`,
    ),
  ];
}

const TECHNIQUES: [Placement["techniques"][number]["technique"], Trait, string][] = [
  ["property-based", "invariant", "It must hold for every input, so generate the inputs."],
  [
    "schema-validation",
    "untrusted-input",
    "The input is untrusted: check it against a schema, and test what is refused.",
  ],
  ["fuzzing", "raw-input", "It reads raw input: no bytes may crash it."],
  ["approval", "text-appearance", "The whole text matters: compare it with an approved copy."],
  ["screenshot", "layout", "The layout matters, and only an image shows it."],
  ["chaos", "resilience", "It claims to survive a failure, so cause that failure."],
];
