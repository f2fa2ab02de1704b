/** The file to which test processes report their variables, one JSON object on a line, so that values can be masked. */
export const VARIABLES_LOG = "variables";
