/** Runs a key's action, unless the reader is typing or means the key for the browser. */
export function listenToKeys(actions: Partial<Record<string, () => void>>): void {
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (target instanceof HTMLInputElement && key === "Enter") target.blur();
    const isTyping = target instanceof Element && target.closest("input, dialog[open]");
    // Some layouts type brackets with Alt or AltGr, which reads as Ctrl and Alt together.
    const isBrowserKey = metaKey || (ctrlKey && !altKey) || (altKey && /\w/.test(key));
    const action = actions[key];
    if (isTyping || isBrowserKey || !action) return;
    event.preventDefault();
    action();
  });
}
