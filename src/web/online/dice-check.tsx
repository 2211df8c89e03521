import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../lib/texts.js";
import { Dialog } from "../ui/dialog.js";
import type { Finding } from "./session/audit.js";

export interface DiceCheckProps {
  readonly commitment: string | undefined;
  /** The check is made again whenever the connection comes back. */
  readonly isConnected: boolean;
  audit(): Promise<Finding>;
}

/** Checks the dice of a game that has ended, and says what it found. */
export function DiceCheck({ commitment, isConnected, audit }: DiceCheckProps): JSX.Element {
  const words = texts.online.proof;
  const [finding, setFinding] = useState<Finding | "checking" | "unchecked">("checking");
  const [isExplaining, setExplaining] = useState(false);
  useEffect(() => {
    if (isConnected) audit().then(setFinding, () => setFinding("unchecked"));
  }, [isConnected]);
  const isBad = finding === "wrongEntropy" || finding === "wrongRolls" || finding === "badProof";

  return (
    <div aria-live="polite">
      <button type="button" class={`dice-check ${isBad ? "error-box" : ""}`} onClick={() => setExplaining(true)}>
        {isBad ? words.failed : words.short[finding]}
      </button>
      {isExplaining && (
        <Dialog title={words.title} onClose={() => setExplaining(false)}>
          <p>{words.long[finding]}</p>
          <p class="hint">
            {words.commitment} <code>{commitment}</code>
          </p>
        </Dialog>
      )}
    </div>
  );
}
