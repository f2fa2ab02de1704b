/** Quotes what a YAML 1.1 reader would take for a boolean or a date, and folds no line, so that `grep` works. */
export async function toYaml(log: object): Promise<string> {
  const { stringify } = await import("yaml");
  return stringify(log, { compat: "yaml-1.1", aliasDuplicateObjects: false, lineWidth: 0 });
}
