// A double tap does one thing. For a moment after a control is tapped or clicked, an invisible cover lies over that
// spot, and takes the second tap. Events are not filtered instead, because a touch does not say that it is a second
// one, and because a tool that drives the page can see a cover and wait for it to go.

const DOUBLE_TAP_MS = 400;
/** Text, fields and the designer's canvas are not among these, since a double click has a use there. */
const CONTROLS = 'button, a, summary, input:is([type="checkbox"], [type="radio"], [type="file"])';

/** Mark a control with `data-repeats` if pressing it twice quickly is meant, as with the steps of a replay. */
export function guardAgainstDoubleTaps(): void {
  // A click that a label passes on to its input may have no position of its own.
  let lifted: PointerEvent | undefined;
  let uncover: (() => void) | undefined;
  const onClick = ({ target }: MouseEvent): void => {
    // A click on a dialog itself is one on its backdrop.
    const control = target instanceof HTMLDialogElement ? target : (target as Element).closest(CONTROLS);
    if (!control || !lifted) return;
    uncover?.();
    uncover = coverBriefly(control, lifted);
    lifted = undefined;
  };
  addEventListener("pointerup", (event) => (lifted = event), { capture: true });
  addEventListener("keydown", () => (lifted = undefined), { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/** Returns a function that takes the cover away early. */
function coverBriefly(control: Element, { clientX, clientY }: PointerEvent): () => void {
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  // The focus stays where it is, and a touch that outlasts the cover does not become a click on what lay under it.
  for (const type of ["mousedown", "touchend"]) cover.addEventListener(type, (event) => event.preventDefault());

  const place = (): void => {
    // Whatever is outside an open dialog is inert, and would let the tap through.
    const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const elementUnder = (): Element | null =>
      document.elementsFromPoint(clientX, clientY).find((element) => element !== cover) ?? null;
    if (control.hasAttribute("data-repeats") && control.contains(elementUnder())) cover.remove();
    else if (cover.parentNode !== parent) parent.append(cover);
  };
  const changes = new MutationObserver(place);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  place();

  const uncover = (): void => {
    changes.disconnect();
    cover.remove();
  };
  setTimeout(uncover, DOUBLE_TAP_MS);
  return uncover;
}
