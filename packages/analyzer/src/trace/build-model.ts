import { frameworkOf } from "../model/framework.js";
import { judgeLayers } from "../model/layers.js";
import type { Event, TestFile } from "../model/model.js";
import { object } from "../model/value.js";
import { parseSource } from "../source/parse.js";
import { setupFilesOf } from "../source/setup-files.js";
import type { SourceTree } from "../source/source-tree.js";
import { shouldChain } from "./apis/expect.js";
import { frameworkMember } from "./apis/frameworks.js";
import { libraryMember, libraryModule } from "./apis/libraries.js";
import { libraryAssertion } from "./apis/library-assertions.js";
import { runGroup } from "./apis/run-tests.js";
import { executeModule } from "./language/module-body.js";
import { loadHelper } from "./language/modules.js";
import { newGroup } from "./language/plan.js";
import { Tracer, type Apis } from "./language/tracer.js";

const APIS: Apis = {
  module: libraryModule,
  member: libraryMember,
  global: (tracer, name) => frameworkMember(tracer, name, "global"),
  should: shouldChain,
  afterCall: libraryAssertion,
};

/** Reads a test file, or `text` in its place, into its model. Throws a `SourceError` if it cannot be parsed. */
export function buildModel(tree: SourceTree, file: string, text = tree.text(file)): TestFile {
  const source = parseSource(file, text);
  const root = newGroup();
  const tracer = new Tracer(tree, source, root, APIS);
  tracer.under({ dormant: true }, () => {
    for (const setup of setupFilesOf(tree, file)) if (setup !== file) loadHelper(tracer, setup);
  });
  executeModule(tracer, source, object());
  root.ran = tracer.load.ran;
  runGroup(tracer, root);

  const isHere = ({ node }: Pick<Event, "node">) => node.getSourceFile() === source;
  const inOrder = <Item extends Pick<Event, "node">>(items: Map<unknown, Item>) =>
    [...items.values()].filter(isHere).sort((a, b) => a.node.pos - b.node.pos);
  const imports = [...tracer.modules.imports.values()];
  const model: TestFile = {
    file,
    source,
    tree,
    framework: frameworkOf(tree, source, imports),
    suites: inOrder(tracer.suites),
    tests: inOrder(tracer.tests),
    hooks: inOrder(tracer.hooks),
    markers: inOrder(tracer.markers),
    doubles: [...tracer.doubles.values()].filter(({ site }) => isHere({ node: site })),
    loadCalls: tracer.load.test.calls,
    helpers: [...tracer.modules.helpers],
    imports,
  };
  judgeLayers(model);
  if (model.framework === "vitest") for (const wait of floatingMatchers(model)) wait.caughtUp = true;
  // Bun's matchers return only once the promise has settled.
  if (model.imports.some((one) => one.kind !== "file" && one.name === "bun:test"))
    for (const wait of floatingMatchers(model)) wait.awaited = true;
  return model;
}

const floatingMatchers = ({ tests }: TestFile) =>
  tests
    .flatMap(({ assertions }) => assertions)
    .flatMap(({ waits }) => waits)
    .filter(
      ({ kind, awaited, node }) =>
        kind === "matcher" && !awaited && /\.(resolves|rejects)\b/.test(node.getText()),
    );
