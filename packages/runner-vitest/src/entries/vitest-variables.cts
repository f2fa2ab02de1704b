export { watchVariables } from "../watch-variables.js";
