import type { SubjectReader } from "@truegreen/core/advisory";
import type { Analyzer } from "@truegreen/core/audit";
import type { Config } from "@truegreen/core/config";
import type { ChangeReader } from "@truegreen/core/diff";
import type { Model } from "@truegreen/core/models";
import type { Repairer } from "@truegreen/core/rewrite";
import type { SourceReader, TestRunner } from "@truegreen/core/run";
import type { Instrumenter } from "@truegreen/core/trials";
import type { UiProbe } from "@truegreen/core/ui";

/** The models that the configuration names. Each method refuses a name that it does not know. */
export interface Models {
  forStage(stage: keyof Config["stages"]): Model | undefined;
  reviewers(): Model[];
  forAudit(): Record<"classification" | "detection" | "synthesis", Model>;
}

/** The adapters that the steps work through. */
export interface Ports {
  runners: readonly TestRunner[];
  probe: UiProbe;
  analyzer: Analyzer;
  reader: SourceReader;
  changeReader: ChangeReader;
  instrumenter: Instrumenter;
  repairer: Repairer;
  subjectReader: SubjectReader;
  models: Models;
  /** The path of the module that instrumented code loads in a subprocess. */
  switchboard: string;
  /** The settings and adapters that a version of the project names, from a folder that holds that version. */
  policyIn?: (folder: string) => Promise<{ config: Config; ports: Ports }>;
}
