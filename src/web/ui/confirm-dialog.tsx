import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "./dialog.js";
import { Button } from "./fields.js";

export interface ConfirmDialogProps {
  readonly words: Readonly<Record<"title" | "warning" | "cancel" | "confirm", string>>;
  readonly isWaiting?: boolean;
  readonly children?: ComponentChildren;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be taken back. */
export function ConfirmDialog({
  words,
  isWaiting = false,
  children,
  onConfirm,
  onClose,
}: ConfirmDialogProps): JSX.Element {
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.warning}</p>
      {children}
      <div class="button-row">
        <Button onClick={onClose}>{words.cancel}</Button>
        <Button kind="primary" isWaiting={isWaiting} onClick={() => isWaiting || onConfirm()}>
          {words.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
