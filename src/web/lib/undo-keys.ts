/** What a key press asks for, if it is a shortcut for undo or redo. The browser's own undo is then kept out of it. */
export function undoActionOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey)) return undefined;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return undefined;
  event.preventDefault();
  return key === "y" || event.shiftKey ? "redo" : "undo";
}
