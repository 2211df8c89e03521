import { Board } from "../../engine/board/board.js";
import type { Rules } from "../../engine/board/rules.js";
import { Game } from "../../engine/game/game.js";
import type { GameEvent, Member } from "../../protocol/wire.js";

/** An online game, as its events so far describe it. */
export interface Mirror {
  readonly seq: number;
  /** When the present wait began, by the server's clock. */
  readonly waitingSince: number;
  readonly ruleset: { readonly board: Board; readonly rules: Rules } | null;
  readonly members: readonly Member[];
  readonly isLocked: boolean;
  /** From the start. It is fed the server's rolls, so the screen follows it as it would a game of its own. */
  readonly game: Game | null;
  readonly rematch: string | null;
}

export const BEFORE_ANY_EVENT: Mirror = {
  seq: 0,
  waitingSince: 0,
  ruleset: null,
  members: [],
  isLocked: false,
  game: null,
  rematch: null,
};

/** Takes in the next event. One of a type that we do not know only moves `seq` on. */
export function advance(mirror: Mirror, event: GameEvent): Partial<Mirror> {
  // A roll and its choice are one wait, so that whoever stands in can finish what they began.
  const waitingSince = event.type === "choice" ? mirror.waitingSince : event.at;
  return { seq: event.seq, waitingSince, ...changesBy(mirror, event) };
}

function changesBy({ ruleset, members, game }: Mirror, event: GameEvent): Partial<Mirror> | undefined {
  switch (event.type) {
    case "created":
      return { ruleset: { board: Board.from(event.board), rules: event.rules } };
    case "joined":
      return { members: [...members, event.player] };
    case "left":
      return { members: members.filter(({ id }) => id !== event.player) };
    case "locked":
      return { isLocked: event.locked };
    case "bot":
      return { members: members.map((member, seat) => (seat === event.seat ? { ...member, bot: event.bot } : member)) };
    case "rematch":
      return { rematch: event.game };
    case "started": {
      const started = new Game({ ...ruleset, players: members });
      started.start();
      return { game: started };
    }
    case "choice":
      game?.roll(event.dice);
      return undefined;
    case "move":
      if (event.move.chosen) game?.choose(event.move.target ?? 0);
      else game?.roll(event.move.dice);
      return undefined;
    case "finished":
      if (game?.status === "in-progress" && event.endedBy !== "win") game.end(event.endedBy);
      return undefined;
    default:
      return undefined;
  }
}
