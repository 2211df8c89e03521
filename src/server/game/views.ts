import type { GameView } from "../../engine/game/view.js";
import { type GameRecord, makeRecord } from "../../engine/record/record.js";
import type { Room } from "./room.js";

export interface OnlineView extends GameView {
  readonly commitment: string;
  readonly seq: number;
  readonly locked: boolean;
  readonly rematch: string | null;
}

export function viewOf(room: Room): OnlineView {
  const { state, moves } = room.progress ?? room.opening();
  const { pending, endedBy, squares, seats } = state;
  return {
    status: endedBy ? "finished" : room.progress ? "in-progress" : "not-started",
    current: room.current,
    pending,
    endedBy,
    ranking: seats.ranking,
    players: room.players.map(({ id, name, piece, bot }, seat) => ({
      seat,
      id,
      name,
      piece,
      bot,
      square: squares[seat] ?? 0,
    })),
    moves: [...moves],
    commitment: room.commitment,
    seq: room.seq,
    locked: room.isLocked,
    rematch: room.rematch,
  };
}

export function recordOf(room: Room): GameRecord {
  const view = viewOf(room);
  const record = makeRecord(room.ruleset.board.toJSON(), room.ruleset.rules, view);
  return view.endedBy ? { ...record, proof: room.proof } : record;
}
