import type { JSX } from "preact";
import { texts } from "../../lib/texts.js";
import { Button } from "../../ui/fields.js";

export interface WarningsProps {
  readonly messages: readonly string[] | undefined;
  /** Left out for those that go only when their cause is mended. */
  onDismiss?(): void;
}

export function Warnings({ messages = [], onDismiss }: WarningsProps): JSX.Element | null {
  if (messages.length === 0) return null;
  return (
    <div class="deck-warnings">
      <ul>
        {[...new Set(messages)].map((message) => (
          <li key={message} dir="auto">
            {message}
          </li>
        ))}
      </ul>
      {onDismiss && <Button onClick={onDismiss}>{texts.decks.editor.dismiss}</Button>}
    </div>
  );
}
