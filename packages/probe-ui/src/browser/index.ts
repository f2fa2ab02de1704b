import type { FocusStop, PageTools } from "../page-tools.js";

const CONTROLS = "a[href], button, input:not([type=radio]), select, textarea, summary, [tabindex]";
const HAS_CARET = "textarea, [contenteditable], input:read-write";
const HAS_PARTS =
  "iframe, object, embed, video, audio, input[type*=date], [type=time], [type=month], [type=week]";
const DIALOG = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";

const visited = new Set<Element>();
let current: HTMLElement | undefined;

function describe(element: Element): string {
  const [className] = element.classList;
  const qualifier = element.id ? `#${element.id}` : className ? `.${className}` : "";
  const words = element.textContent.trim().split(/\s+/, 5).join(" ");
  return `${element.localName}${qualifier}${words && words.length <= 60 ? ` "${words}"` : ""}`;
}

function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** A custom element may keep several controls in a closed shadow root. */
const hasParts = (element: Element) => element.matches(HAS_PARTS) || element.localName.includes("-");

export const overflow: PageTools["overflow"] = () => {
  const { documentElement: root, body } = document;
  const isClipped = [root, body].some((box) => /hidden|clip/.test(getComputedStyle(box).overflowX));
  const sticksOut = (element: Element | null) => {
    const { left = 0, right = 0 } = element?.getBoundingClientRect() ?? {};
    return root.dir === "rtl" ? left < -1 : right > root.clientWidth + 1;
  };
  const scrollsItself = (element: Element | null): boolean =>
    element !== null &&
    element !== body &&
    (getComputedStyle(element).overflowX !== "visible" || scrollsItself(element.parentElement));
  const outermost = [...body.querySelectorAll("*")].filter(
    (element) =>
      sticksOut(element) && !sticksOut(element.parentElement) && !scrollsItself(element.parentElement),
  );
  return { pixels: isClipped ? 0 : root.scrollWidth - root.clientWidth, elements: outermost.map(describe) };
};

export function noteFocus(): FocusStop {
  const element = focusedElement();
  if (!element || element === document.body) return { at: "nothing" };
  if (element === current && hasParts(element)) return { at: "same" };
  current = element as HTMLElement;
  if (visited.has(element)) return { at: "visited", element: describe(element) };
  visited.add(element);
  const hasDefaultRing = getComputedStyle(element).outlineStyle === "auto";
  const isMarked = hasDefaultRing || element.matches(HAS_CARET) || hasParts(element);
  // Its pixels will be compared, so neither a smooth scroll nor a sticky header may hide it.
  if (!isMarked) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  return { at: "new", element: describe(element), isMarked };
}

export function setFocused(isFocused: boolean): void {
  if (isFocused) current?.focus({ preventScroll: true });
  else current?.blur();
}

export function unreached(): string[] {
  if (current?.closest(DIALOG)) return [];
  return [...document.querySelectorAll<HTMLElement>(CONTROLS)]
    .filter((control) => control.tabIndex >= 0 && !visited.has(control))
    .filter((control) => !control.matches(":disabled, [inert], [inert] *"))
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .map(describe);
}
