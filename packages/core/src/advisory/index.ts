export { advisorySchema } from "./advisory.js";
export type {
  Advisory,
  Characterization,
  DesignConcern,
  FailedTest,
  Lens,
  MasterAdvisory,
  Quality,
  SpecialistAdvisory,
  Specification,
  TestConcern,
} from "./advisory.js";
export { designSchema } from "./design.js";
export type { Architecture, Design, Placement, SuiteProblem, SuiteShape } from "./design.js";
export { featureSchema, type Feature } from "./feature.js";
export { parseAdvisory, type AdvisoryError } from "./parse-advisory.js";
export { placeFeature } from "./placement.js";
export { remedyFor, type Remedy, type RemedyFamily } from "./remedies.js";
export { assignReports, prescribe, toSmell } from "./reviewers.js";
export type { Reviewer, Signal, SignalKind, Smell } from "./reviewers.js";
export { judgeArchitecture, judgeShape, type CodeProfile, type LayeredTest } from "./suite-shape.js";
export { isBugFix, suiteSmells, type Commit, type SuiteEvidence } from "./suite-smells.js";
export { summarizeAdvisory } from "./summary.js";
export { synthesize, type AdvisoryText } from "./synthesize.js";
export { writeAdvisory } from "./write-advisory.js";
export { subjectFactsSchema } from "./subject.js";
export type {
  Example,
  Gap,
  HardWiring,
  SubjectFacts,
  SubjectModule,
  SubjectReader,
  SubjectRequest,
} from "./subject.js";
