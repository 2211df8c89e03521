import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../../text/en/index.js";

/** It asks twice, and does not take the second half of a double tap for an answer. */
export function EndButton({ onEnd }: { onEnd(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="button-row">
      <button type="button" class="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {texts.online.end}
      </button>
      {isAsking && (
        <button type="button" class="button" onClick={({ detail }) => detail < 2 && onEnd()}>
          {texts.online.reallyEnd}
        </button>
      )}
    </div>
  );
}
