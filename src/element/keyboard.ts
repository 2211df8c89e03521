import { targetForKey } from "../board-view/targets.js";

/**
 * Number keys choose only while the focus is on this board, so that they disturb neither the page nor another board.
 * A target goes once it is chosen, so the focus then returns to where it came from, which is usually a Roll button.
 */
export function addKeyboard(root: ShadowRoot): void {
  let origin: EventTarget | null = null;
  root.addEventListener("focusin", (event) => {
    const { relatedTarget } = event as FocusEvent;
    if (!root.contains(relatedTarget as Node | null)) origin = relatedTarget;
  });
  root.addEventListener("keydown", (event) => {
    const button = targetForKey([...root.querySelectorAll("button")], event as KeyboardEvent);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
  const returnFocus = (event: Event): void => {
    // A click that no pointer made has a count of 0.
    const isByKeyboard = (event as MouseEvent).detail === 0 && root.activeElement;
    if (isByKeyboard && origin instanceof HTMLElement) origin.focus({ preventScroll: true });
  };
  root.addEventListener("click", returnFocus, { capture: true });
}
