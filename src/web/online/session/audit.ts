import { LaddersError } from "../../../engine/common/errors.js";
import { verifyRecord } from "../../../engine/game/verify.js";
import type { GameRecord } from "../../../engine/record/record.js";
import type { Member } from "../../../protocol/wire.js";
import type { Credentials } from "./credentials.js";

/** `fair` needs entropy of our own. A watcher can only see that the server had `committed` to the dice. */
export type Finding = "fair" | "committed" | "wrongEntropy" | "wrongRolls" | "badProof";

/** Compares the server's record with what this device itself sent and saw. */
export function auditDice(
  record: GameRecord,
  { commitment = "", tickets, watched }: Credentials,
  members: readonly Member[],
): Finding {
  try {
    verifyRecord(record, { commitment });
  } catch (error) {
    if (error instanceof LaddersError) return "badProof";
    throw error;
  }
  // A seat that was still held at the start has no entropy of ours, though we may have drawn some too late.
  const ours = members.flatMap(({ id, held }, seat) =>
    tickets.filter((ticket) => ticket.id === id && ticket.entropy && !held).map(({ entropy }) => ({ seat, entropy })),
  );
  if (ours.some(({ seat, entropy }) => record.proof?.entropy[seat] !== entropy)) return "wrongEntropy";
  if (record.rolls.map(({ dice }) => dice.join()).join(" ") !== watched.join(" ")) return "wrongRolls";
  return ours.length > 0 ? "fair" : "committed";
}
