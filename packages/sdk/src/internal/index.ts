// What the command needs beside the public SDK.
export { attempt, writeWhole } from "@truegreen/engine";
export { methodsOf } from "../create-truegreen.js";
export { renderDocument } from "../render.js";
