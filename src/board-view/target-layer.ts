import type { Geometry } from "../art/index.js";
import { append, setAttribute } from "./dom.js";
import { transformFor } from "./placement.js";
import type { Target } from "./targets.js";

/** A button on each square that can be chosen. The buttons last while the squares stay the same, and so keep the focus. */
export class TargetLayer {
  readonly #element: HTMLElement;
  readonly #geometry: Geometry;
  #buttons: HTMLButtonElement[] = [];
  #squares = "";

  constructor(board: HTMLElement, geometry: Geometry) {
    this.#element = append(board, "div", "targets");
    this.#geometry = geometry;
  }

  render(targets: readonly Target[], onChoose: ((square: number) => void) | undefined): void {
    const squares = targets.map(({ square }) => square).join();
    if (squares !== this.#squares) for (const button of this.#buttons.splice(0)) button.remove();
    this.#squares = squares;

    this.#buttons = targets.map(({ square, label }, index) => {
      const button = this.#buttons[index] ?? this.#addButton(square);
      for (const name of ["aria-label", "title"]) setAttribute(button, name, label);
      for (const name of ["aria-keyshortcuts", "data-key"]) setAttribute(button, name, index + 1);
      button.disabled = !onChoose;
      button.onclick = () => onChoose?.(square);
      return button;
    });
  }

  #addButton(square: number): HTMLButtonElement {
    const button = append(this.#element, "button", "target");
    button.type = "button";
    button.style.transform = transformFor({ ...this.#geometry.centre(square), scale: 1 });
    return button;
  }
}
