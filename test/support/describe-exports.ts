import ts from "typescript";

/** Every export of some modules, with its type written out down to the names of other exports. */
export function describeExports(program: ts.Program, entries: Record<string, string>): string {
  const checker = program.getTypeChecker();
  const modules = Object.entries(entries).map(([name, file]) => ({
    name,
    exports: checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((alias) => {
        const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
        const isValue = Boolean(symbol.flags & ts.SymbolFlags.Value);
        const type = isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
        return { name: alias.name, isValue, type };
      }),
  }));
  const types = modules.flatMap(({ exports }) => exports).filter(({ isValue }) => !isValue);
  const names = new Map(types.map(({ type, name }) => [type, name]));

  const isLibrary = (symbol: ts.Symbol | undefined) =>
    symbol !== undefined &&
    !symbol.name.startsWith("__") &&
    symbol.declarations?.[0]?.getSourceFile().isDeclarationFile;

  function member(symbol: ts.Symbol, above: ts.Type[]): string {
    const { valueDeclaration: declaration } = symbol;
    const isOptional =
      symbol.flags & ts.SymbolFlags.Optional ||
      (declaration && ts.isParameter(declaration) && checker.isOptionalParameter(declaration));
    return `${symbol.name}${isOptional ? "?" : ""}: ${write(checker.getTypeOfSymbol(symbol), above).replace(/ \| undefined$/, isOptional ? "" : "$&")}`;
  }

  function write(type: ts.Type, above: ts.Type[]): string {
    if (above.length > 0 && names.has(type)) return names.get(type)!;
    if (above.includes(type)) return "(recursive)";
    const path = [...above, type];
    if (type.isUnion()) {
      const rest = checker.getNonNullableType(type);
      const isNamed = rest !== type && names.has(rest);
      const parts = (
        isNamed
          ? [rest, ...type.types.filter(({ flags }) => flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined))]
          : type.types
      ).map((part) => write(part, path));
      const rank = (part: string) => (part === "undefined" ? "\uffff" : part);
      return [
        ...new Set(
          parts.map((part) =>
            /^(true|false)$/.test(part) && parts.includes(part === "true" ? "false" : "true")
              ? "boolean"
              : part,
          ),
        ),
      ]
        .sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
        .join(" | ");
    }
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
    // `string & {}` keeps a union open.
    if (type.isIntersection() && type.types.some(({ flags }) => flags & ts.TypeFlags.String)) return "string";
    const typeArguments = () =>
      checker.getTypeArguments(type as ts.TypeReference).map((each) => write(each, path));
    if (checker.isTupleType(type)) return `[${typeArguments().join(", ")}]`;
    if (isLibrary(type.symbol)) {
      if (type.symbol.name.startsWith("Zod")) return "ZodType";
      const count = (type as ts.TypeReference).target?.localTypeParameters?.length ?? 0;
      return type.symbol.name + (count > 0 ? `<${typeArguments().slice(0, count).join(", ")}>` : "");
    }
    const members = [
      ...type
        .getCallSignatures()
        .map(
          (call) =>
            `(${call.parameters.map((each) => member(each, path)).join(", ")}) => ${write(call.getReturnType(), path)}`,
        ),
      ...checker.getIndexInfosOfType(type).map((index) => `[key]: ${write(index.type, path)}`),
      ...checker
        .getPropertiesOfType(type)
        .filter(({ name }) => !name.startsWith("#"))
        .map((each) => member(each, path))
        .sort(),
    ];
    if (type.getCallSignatures().length === 1 && members.length === 1) return members[0]!;
    const short = `{ ${members.join("; ")} }`;
    return short.length < 100 ? short : `{\n${members.join("\n").replace(/^/gm, "  ")}\n}`;
  }

  const written = new Set<ts.Type>();
  const line = ({ name, isValue, type }: (typeof types)[number]) => {
    if (!isValue && written.has(type)) return `type ${name}, as above`;
    written.add(type);
    return `${isValue ? "const" : "type"} ${name}: ${write(type, [])}`;
  };
  return modules.map(({ name, exports }) => `# ${name}\n\n${exports.map(line).join("\n")}\n`).join("\n");
}
