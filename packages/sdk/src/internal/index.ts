// What the command needs beside the public SDK.
export { attempt, orRefuse } from "@truegreen/engine";
export { writeWhole } from "@truegreen/engine";
