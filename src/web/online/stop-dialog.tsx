import type { JSX } from "preact";
import { texts } from "../../text/en/index.js";
import { Dialog } from "../ui/dialog.js";
import { Button } from "../ui/fields.js";
import type { OnlineSession } from "./session/session.js";

const words = texts.online;

/** Online, stopping reveals the dice's secret, and so cannot be undone as it can on one screen. */
export function StopDialog({ session, onClose }: { session: OnlineSession; onClose(): void }): JSX.Element {
  const stop = (): void => {
    onClose();
    void session.send("end", {});
  };
  return (
    <Dialog title={words.end} onClose={onClose}>
      <p>{words.endIsFinal}</p>
      <div class="button-row">
        <Button onClick={onClose}>{words.keepPlaying}</Button>
        <Button kind="primary" onClick={stop}>
          {words.reallyEnd}
        </Button>
      </div>
    </Dialog>
  );
}
