export type Child = Node | string | false | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

/** Makes an element. Strings become text nodes: nothing on this page is ever parsed as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(
    typeof attributes === "string" ? { class: attributes } : attributes,
  )) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren();
  const add = (child: Child): void => {
    if (typeof child === "string" || child instanceof Node) element.append(child);
    else if (child) child.forEach(add);
  };
  add(children);
}

export const number = (count: number): string => count.toLocaleString("en");

export const plural = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Messages quote code between backticks. The backticks stay, since a test's own words may hold some. */
export const prose = (text: string): Child =>
  text.split(/(`[^`\n]+`)/).map((part, position) => (position % 2 === 1 ? h("code", {}, part) : part));
