/** The forms of one kind of document, by the name that `--format` takes. JSON and YAML need no entry. */
export type Formats<Document> = Readonly<Record<string, (document: Document) => string | Promise<string>>>;
