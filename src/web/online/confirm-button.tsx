import type { JSX } from "preact";
import { useState } from "preact/hooks";

export interface ConfirmButtonProps {
  readonly label: string;
  /** The second button, which says what will happen. */
  readonly confirmation: string;
  onConfirm(): void;
}

/** For what cannot be taken back. The first press only brings up a second button. */
export function ConfirmButton({ label, confirmation, onConfirm }: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {label}
      </button>
      {isAsking && (
        <button type="button" class="button confirmation" onClick={onConfirm}>
          {confirmation}
        </button>
      )}
    </>
  );
}
