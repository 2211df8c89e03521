import { verifyRecord } from "../../engine/game/verify.js";
import { openRecord } from "../files/record-file.js";
import { note, print, printJson } from "../output.js";

export async function verify(
  file: string,
  { commitment, json }: { commitment?: string; json?: boolean },
): Promise<void> {
  const { game } = await openRecord(file, (record) => verifyRecord(record, { commitment }));
  if (json) printJson({ verified: true, commitmentChecked: commitment !== undefined });
  else print(`Verified: every roll follows from the secret and the players' entropy. Rolls: ${game.moves.length}.`);
  if (commitment !== undefined) return;
  note("This shows only that the record agrees with itself. Give --commitment, as seen before the game, to show more.");
}
