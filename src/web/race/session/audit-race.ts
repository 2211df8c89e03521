import type { GameRecord } from "../../../engine/record/record.js";
import type { PlayerView } from "../../../protocol/race-wire.js";
import { auditRecord, type Finding } from "../../online/session/audit.js";
import type { RaceSession } from "./race-session.js";

/** Once the race has ended, compares the server's record of a pupil with what this device sent and saw. */
export async function auditRaceDice(session: RaceSession<PlayerView>): Promise<Finding> {
  const { commitment = "", tickets } = session.device.races.read(session.id);
  const { id, entropy, watched = [] } = tickets.find(({ token }) => token === session.token) ?? {};
  const record = await session.read<GameRecord>(`players/${id}/record`);
  // Otherwise the server could have tried many streams, and kept the dice that it liked best.
  if (record.proof?.stream !== id) return "badProof";
  // With no roll, the race may have ended before the entropy arrived.
  return auditRecord(record, commitment, entropy && watched.length > 0 ? [{ seat: 0, entropy }] : [], watched);
}
