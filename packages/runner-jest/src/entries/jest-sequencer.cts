import { takeOver } from "@truegreen/runner-kit";

export default takeOver("jest-sequencer");
