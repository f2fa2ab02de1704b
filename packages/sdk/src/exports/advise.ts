export type {
  Advisory,
  Design,
  Feature,
  Lens,
  Specification,
  SubjectReader,
  TestConcern,
} from "@truegreen/core";
export type { AdviseRequest, DesignRequest } from "@truegreen/engine";
