export const advisorySettings = {};
