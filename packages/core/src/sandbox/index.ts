export * from "./copy-folder.js";
export * from "./refused-act.js";
export * from "./variables-log.js";
export * from "./watch.js";
export * from "./write-channel.js";
