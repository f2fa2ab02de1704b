import { takeOver } from "@truegreen/runner-kit";

export default takeOver("vitest-reporter");
