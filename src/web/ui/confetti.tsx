import "../styles/confetti.css";
import type { JSX } from "preact";
import { PICTURES, pictureColour } from "../../art/index.js";

const CONFETTI_COUNT = 56;
/** Multiples of this scatter evenly without repeating, so no random numbers are needed. */
const GOLDEN_RATIO = 0.618034;

/** It falls over the nearest positioned ancestor. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_COUNT }, (_, index) => (
        <i
          key={index}
          style={{
            "--x": (index * GOLDEN_RATIO) % 1,
            "--delay": (index * index * GOLDEN_RATIO) % 1,
            background: pictureColour(PICTURES[index % PICTURES.length] ?? "fox"),
          }}
        />
      ))}
    </div>
  );
}
