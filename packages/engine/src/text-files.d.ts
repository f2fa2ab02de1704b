/** Prompts and templates are files that a person can read; the build inlines them as text. */
declare module "*.md" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
