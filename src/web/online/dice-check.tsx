import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameRecord } from "../../engine/record/record.js";
import { texts } from "../../text/en/index.js";
import { Dialog } from "../ui/dialog.js";
import { auditDice, type Finding } from "./session/audit.js";
import type { OnlineSession } from "./session/session.js";

const words = texts.online.proof;

/** Checks the dice of a game that has ended, and says what it found. */
export function DiceCheck({ session }: { session: OnlineSession }): JSX.Element {
  const [finding, setFinding] = useState<Finding | "checking" | "unchecked">("checking");
  const [isExplaining, setExplaining] = useState(false);
  const { connection, credentials } = session.value;
  useEffect(() => {
    if (connection !== "live") return;
    session.device.api
      .call<GameRecord>(`games/${session.id}/record`, { token: session.token })
      .then((record) => auditDice(record, session.value.credentials, session.value.online?.members ?? []))
      .then(setFinding, () => setFinding("unchecked"));
  }, [connection]);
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
            {words.commitment} <code>{credentials.commitment}</code>
          </p>
        </Dialog>
      )}
    </div>
  );
}
