/** Where the keyboard's focus is after a press of Tab. */
export type FocusStop =
  /** On no element: it has left the page, or there is nothing to focus. */
  | { at: "nothing" }
  /** Still inside an element with several parts, such as a date field or a frame. */
  | { at: "same" }
  | { at: "visited"; element: string }
  /** `isMarked` where its style alone shows that focus is visible. */
  | { at: "new"; element: string; isMarked: boolean };

/** What the script in `browser/` offers inside a page. */
export interface PageTools {
  /** How far the page scrolls sideways, and the elements that stick out. */
  overflow(): { pixels: number; elements: string[] };
  noteFocus(): FocusStop;
  /** Takes focus from the element last noted, or gives it back. */
  setFocused(isFocused: boolean): void;
  /** Controls that Tab should have reached and has not. None while a dialog holds the focus. */
  unreached(): string[];
}
