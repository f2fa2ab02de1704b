// What the command needs beside the public SDK.
export { attempt, writeWhole } from "@truegreen/engine";
