import {
  changeReader,
  sourceAnalyzer,
  sourceInstrumenter,
  sourceReader,
  sourceRepairer,
  subjectReader,
  type CustomRule,
} from "@truegreen/analyzer";
import type { SubjectReader } from "@truegreen/core/advisory";
import type { Analyzer } from "@truegreen/core/audit";
import type { Port } from "@truegreen/core/contract";
import type { Repairer } from "@truegreen/core/rewrite";
import type { SourceReader, TestRunner } from "@truegreen/core/run";
import { messageOf } from "@truegreen/core/text";
import type { Instrumenter } from "@truegreen/core/trials";
import type { UiProbe } from "@truegreen/core/ui";
import { refuse, type Ports, type Project } from "@truegreen/engine";
import { browserProbe } from "@truegreen/probe-ui";
import { avaRunner } from "@truegreen/runner-ava";
import { jasmineRunner } from "@truegreen/runner-jasmine";
import { jestRunner } from "@truegreen/runner-jest";
import { subprocessSwitchboard } from "@truegreen/runner-kit/internal";
import { mochaRunner } from "@truegreen/runner-mocha";
import { nodeRunner } from "@truegreen/runner-node";
import { playwrightRunner } from "@truegreen/runner-playwright";
import { vitestRunner } from "@truegreen/runner-vitest";
import { modelsOf, type ModelOptions } from "./models.js";
import { withPlugin } from "./plugin.js";

/** Each adapter takes the place of a built-in one, which you can import and wrap. */
export interface AdapterOptions extends ModelOptions {
  /**
   * Whether to load the module that the configuration's `plugin` names, which runs the project's code. Default: only
   * in the methods that run its tests.
   */
  plugin?: boolean;
  /** Runner adapters beside the built-in ones. One with a built-in's name, or for its program, replaces it. */
  runners?: readonly TestRunner[];
  /** Rules of your own, which the built-in analyzer runs beside its trust rules. */
  rules?: readonly CustomRule[];
  /** Reads the test files. Default: `sourceAnalyzer`. */
  analyzer?: Analyzer;
  /** Opens pages. Default: `browserProbe`. */
  probe?: UiProbe;
  /** Reads imports for `run`. Default: `sourceReader`. */
  reader?: SourceReader;
  /** Prepares source for `prove`. Default: `sourceInstrumenter`. */
  instrumenter?: Instrumenter;
  /** Proposes the mechanical repairs of `rewrite`. Default: `sourceRepairer`. */
  repairer?: Repairer;
  /** Reads production code for `advise`. Default: `subjectReader`. */
  subjectReader?: SubjectReader;
}

/** The host's adapters, with `plugin` the project's too, and the defaults for the rest. */
export function portsOf(project: Project, given: AdapterOptions): Ports {
  const options = given.plugin ? withPlugin(project, given) : given;
  const { runners = [] } = options;
  const builtIn = [
    jestRunner(),
    vitestRunner(),
    mochaRunner(),
    avaRunner(),
    jasmineRunner(),
    playwrightRunner(),
    nodeRunner(),
  ];
  const single = {
    analyzer: analyzerOf(options),
    probe: options.probe ?? browserProbe(),
    reader: options.reader ?? sourceReader(),
    instrumenter: options.instrumenter ?? sourceInstrumenter(),
    repairer: options.repairer ?? sourceRepairer(),
    subjectReader: options.subjectReader ?? subjectReader(),
  };
  [...runners, ...Object.values(single), ...Object.values(options.models ?? {})].forEach(checkVersion);
  return {
    ...single,
    runners: [...runners, ...builtIn.filter((one) => !runners.some((own) => replaces(own, one)))],
    changeReader: changeReader(),
    models: modelsOf(project, options),
    switchboard: subprocessSwitchboard(),
  };
}

const replaces = (own: TestRunner, builtIn: TestRunner) =>
  own.name === builtIn.name || own.programs.some((program) => builtIn.programs.includes(program));

function analyzerOf({ analyzer, rules }: AdapterOptions): Analyzer {
  if (analyzer && rules)
    refuse(
      "bad-option",
      "`rules` are run by the built-in analyzer only.",
      "Leave out `rules` or `analyzer`.",
    );
  try {
    return analyzer ?? sourceAnalyzer({ rules });
  } catch (error) {
    refuse("bad-option", `A custom rule cannot be used: ${messageOf(error)}`, "See docs/audit.md.");
  }
}

function checkVersion(adapter: unknown): void {
  const { name, apiVersion = 1 } = Object(adapter) as Pick<Port, "name"> & { apiVersion?: number };
  const message = `The adapter ${name} has apiVersion ${apiVersion}; this release takes 1.`;
  if (apiVersion !== 1) refuse("bad-option", message, "Upgrade truegreen.");
}
