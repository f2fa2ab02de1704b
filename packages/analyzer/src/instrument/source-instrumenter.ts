import type { Instrumenter } from "@truegreen/core/proving";
import manifest from "../../package.json" with { type: "json" };
import { isTestCode } from "../source/file-role.js";

/** Prepares source for `prove`. The compiler loads only when there is something to instrument. */
export const sourceInstrumenter = (): Instrumenter => ({
  fingerprint: manifest.version,
  isTestCode,
  async instrument(sources) {
    if (sources.length === 0) return [];
    const { instrument } = await import("./instrument.js");
    return sources.map(instrument);
  },
});
