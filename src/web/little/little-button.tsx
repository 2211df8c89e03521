import type { JSX } from "preact";
import { texts } from "../lib/texts.js";

/** A teddy bear, for those who cannot read its name. */
export function LittleButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button little-button" onClick={onClick}>
      <svg viewBox="0 0 48 42" aria-hidden="true">
        <g fill="#c98a4b" stroke="#5c3a1a" stroke-width="1.6">
          <circle cx="10" cy="9" r="8" />
          <circle cx="38" cy="9" r="8" />
          <path d="M7 12a4 4 0 116-6M41 12a4 4 0 10-6-6" fill="#ffe2b8" stroke="none" />
          <ellipse cx="24" cy="24" rx="19" ry="17" />
        </g>
        <ellipse cx="24" cy="30" rx="9" ry="7.5" fill="#ffe2b8" />
        <g stroke="#33263a" stroke-linecap="round" fill="none">
          <path d="M16 20v.6M32 20v.6M23 27h2" stroke-width="4.4" />
          <path d="M19.5 32q4.5 4 9 0" stroke-width="1.6" />
        </g>
      </svg>
      {texts.start.little}
    </button>
  );
}
