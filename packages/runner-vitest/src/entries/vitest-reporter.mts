import { takeOver } from "@truegreen/runner-kit/internal";

export default takeOver("vitest-reporter");
