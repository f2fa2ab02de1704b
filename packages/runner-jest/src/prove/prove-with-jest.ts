import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Session } from "@truegreen/runner-kit";
import { exitCleanly, PROOF_VARIABLE, proofSettings } from "@truegreen/runner-kit/proving";
import { listenToJest } from "../listen-to-jest.js";

const entry = (name: string) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

/** Gives each of Jest's projects a runtime and a test framework that wrap its own. Transforms are left alone. */
export function proveWithJest(session: Session): void {
  listenToJest(session, ({ globalConfig, configs, ...rest }) => {
    const { directory, cacheDirectory } = proofSettings(session);
    process.env[PROOF_VARIABLE] = directory;
    exitCleanly();
    const cores = os.availableParallelism();
    const isLimited = process.argv.some((arg) => /^(-i$|-w|--runInBand|--maxWorkers)/.test(arg));
    const hasDefaultWorkers = !isLimited && globalConfig.maxWorkers === Math.max(1, cores - 1);
    return {
      ...rest,
      globalConfig: {
        ...globalConfig,
        ...(hasDefaultWorkers && { maxWorkers: cores }),
        // The first is ours. The project's own have nothing true to report.
        reporters: globalConfig.reporters?.slice(0, 1),
        bail: 0,
        collectCoverage: false,
        coverageThreshold: undefined,
        forceExit: true,
        randomize: false,
        silent: true,
        testResultsProcessor: undefined,
        updateSnapshot: "none",
      },
      configs: configs.map((config) => ({
        ...config,
        cacheDirectory: path.join(cacheDirectory, "jest"),
        detectLeaks: false,
        testLocationInResults: false,
        runtime: entry("jest-prove-runtime.cjs"),
        testRunner: entry("jest-prove-framework.cjs"),
        truegreenWraps: { runtime: config.truegreenRuntime, testRunner: config.testRunner },
      })),
    };
  });
}
