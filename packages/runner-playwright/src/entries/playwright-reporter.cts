import { takeOver } from "@truegreen/runner-kit/internal";

export default takeOver("playwright-reporter");
