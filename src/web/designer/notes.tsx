import type { JSX } from "preact";
import { texts } from "../lib/texts.js";
import { IconButton } from "../ui/icon.js";

/** Warnings and errors. They float over the page, so that the board never moves under the pointer. */
export function Notes({ notes, onDismiss }: { notes: readonly string[]; onDismiss(): void }): JSX.Element {
  return (
    <div class="notes" role="alert">
      {notes.length > 0 && (
        <div class="error-box">
          <ul>
            {[...new Set(notes)].map((note) => (
              <li key={note} dir="auto">
                {note}
              </li>
            ))}
          </ul>
          <IconButton icon="close" label={texts.close} onClick={onDismiss} />
        </div>
      )}
    </div>
  );
}
