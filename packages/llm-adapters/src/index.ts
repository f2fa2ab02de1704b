export { aiSdkModel, type AiSdkModel } from "./ai-sdk-model.js";
export { configuredModel, type Surroundings } from "./configured-model.js";
