import type { JSX } from "preact";

export function Crown(): JSX.Element {
  return (
    <svg class="crown" viewBox="0 0 60 36" aria-hidden="true">
      <path d="M6 33L2 9l16 11L30 3l12 17L58 9l-4 24z" />
    </svg>
  );
}
