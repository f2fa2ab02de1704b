import { takeOver } from "@truegreen/runner-kit/internal";

// Jest loads its test framework before its runtime, which is what hands this over.
export default (...args: unknown[]) =>
  (takeOver("jest-framework") as (...args: unknown[]) => unknown)(...args);
