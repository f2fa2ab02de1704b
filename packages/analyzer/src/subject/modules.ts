import { memoize } from "es-toolkit";
import { SOURCE_FILE } from "@truegreen/core/project";
import type { ts } from "ts-morph";
import type { SourceTree } from "../source/source-tree.js";
import { declarationsOf, type Declared } from "./declarations.js";
import { compile, Realm } from "./evaluate/realm.js";
import { replay, type Replay } from "./evaluate/replay.js";
import { mentionsOf, namesIn, type Mentions } from "./name-graph.js";
import type { Reach } from "./reach.js";
import { probe, type Probed } from "./sites.js";

export interface Module {
  readonly file: string;
  readonly source: ts.SourceFile;
  readonly declared: readonly Declared[];
}

/** A test that holds one of these replaces code, which a replay cannot follow. */
const REPLACES_MODULES = /\b(vi|jest)\.(mock|doMock|unstable_mockModule)\(|\bproxyquire\b/;

/** Following many more test files would cost as much as running them. */
const FEW_TESTS = 16;
const MOST_REPLAYS = 32;

/** Everything about a project that is worked out once, and only if it is needed. */
export class Modules {
  private pathCount = 0;
  private replayCount = 0;

  constructor(
    readonly tree: SourceTree,
    readonly reach: Reach,
  ) {}

  readonly module = memoize((file: string): Module | undefined => {
    const source = this.tree.tryParse(file);
    return source && { file, source, declared: declarationsOf(source) };
  });

  readonly probed = memoize((file: string): Probed | undefined => {
    const module = SOURCE_FILE.test(file) && !this.reach.isTestCode(file) ? this.module(file) : undefined;
    const probed = module && probe(module.source, module.declared, this.pathCount);
    this.pathCount += probed?.paths.length ?? 0;
    return probed;
  });

  private readonly compiled = memoize((file: string) =>
    compile(file, this.probed(file)?.text ?? this.reach.text(file)),
  );

  realm = (purpose: "trials" | "replay"): Realm =>
    new Realm(this.tree, (file) => this.compiled(file)?.script, purpose);

  private readonly replay = memoize((test: string): Replay | undefined => {
    const canFollow = !REPLACES_MODULES.test(this.reach.text(test)) && this.replayCount++ < MOST_REPLAYS;
    const code = canFollow && this.compiled(test)?.code;
    return code ? replay(this.realm("replay"), test, code, this.reach.isTestCode) : undefined;
  });

  /** A replay of each test that imports the module, and of the others too if they are few. */
  replaysOf(file: string): Map<string, Replay | undefined> {
    const tests = this.reach.testsOf(file);
    const chosen = tests.length <= FEW_TESTS ? tests : this.reach.directTestsOf(file).slice(0, FEW_TESTS);
    return new Map(tests.map((test) => [test, chosen.includes(test) ? this.replay(test) : undefined]));
  }

  /** The names that a module's functions and top level hold. */
  readonly mentions = memoize((file: string): Mentions | undefined => {
    const module = this.module(file);
    return module && mentionsOf(module.source, module.declared);
  });

  readonly words = memoize((file: string) => namesIn(this.reach.text(file)));
}
