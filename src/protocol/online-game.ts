// An online game is its events. The server and the page both fold them here, so they cannot come to disagree.

import { Board } from "../engine/board/board.js";
import { boards } from "../engine/board/built-in.js";
import { refuseNewer } from "../engine/common/version.js";
import type { BoardData } from "../engine/data/board-data.js";
import type { Rules } from "../engine/data/rules.js";
import { Game } from "../engine/game/game.js";
import { RULES_VERSION } from "../engine/record/versions.js";
import type { GameEvent, Member } from "./wire.js";

/** All that the events so far say. It holds no secret, so anyone with the link may know it. */
export interface OnlineGame {
  /** The `seq` and the time of the last event. Times are by the server's clock. */
  readonly seq: number;
  readonly at: number;
  /** When the present wait for a player began. */
  readonly waitingSince: number;
  readonly board: Board;
  readonly rules: Rules;
  readonly commitment: string;
  /** In seat order. */
  readonly members: readonly Member[];
  readonly isLocked: boolean;
  /** Null until the start. Each roll is played into this one object, so a screen can listen to it as to any game. */
  readonly game: Game | null;
  /** The id of the game that everyone goes on to. */
  readonly rematch: string | null;
  /** Whether the server made that game, with this one's host and seats. */
  readonly rematchKeepsSeats: boolean;
  readonly earlierGames: readonly string[];
  /** The seats whose last roll was made by someone else. */
  readonly stoodInFor: readonly number[];
}

type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
type LaterType = Exclude<GameEvent["type"], "created">;
type Reducer<Event> = (before: OnlineGame, event: Event) => Partial<OnlineGame>;

/** A move that agrees in these has come out as it was stored. */
const COMPARED_FIELDS = ["index", "seat", "total", "from", "to"] as const;

/** What each type of event changes. */
const reducers: { readonly [Type in LaterType]: Reducer<EventOf<Type>> } = {
  joined({ game, members }, { player, seq }) {
    if (game || player.id !== seq) throw new Error("The join is late, or has the wrong id.");
    return { members: [...members, player] };
  },
  returned({ game, members }, { player }) {
    if (game) throw new Error("A held seat can be claimed only before the start.");
    return { members: members.map((member) => (member.id === player ? { ...member, held: undefined } : member)) };
  },
  left: ({ members }, { player }) => ({ members: members.filter(({ id }) => id !== player) }),
  locked: (_before, { locked }) => ({ isLocked: locked }),
  started(before) {
    const game = gameOf(before);
    game.start();
    return { game };
  },
  choice(before, { dice, seat }) {
    const game = startedGame(before);
    if (game.roll(dice) || game.currentPlayer?.seat !== seat) throw new Error("That seat has no choice to make.");
    // A roll and its choice are one wait, so that whoever stands in can finish what they began.
    return { waitingSince: before.waitingSince };
  },
  move(before, { move, standIn = false }) {
    const game = startedGame(before);
    const played = move.chosen ? game.choose(move.target ?? 0) : game.roll(move.dice);
    if (!played || COMPARED_FIELDS.some((field) => played[field] !== move[field]))
      throw new Error("The move does not follow from those before it.");
    const { stoodInFor } = before;
    if (standIn === stoodInFor.includes(move.seat)) return {};
    return { stoodInFor: standIn ? [...stoodInFor, move.seat] : stoodInFor.filter((seat) => seat !== move.seat) };
  },
  bot: ({ members }, { seat, bot }) => ({
    members: members.map((member, other) => (other === seat ? { ...member, bot } : member)),
  }),
  finished(before, { endedBy }) {
    const game = startedGame(before);
    if (endedBy !== "win" && !game.endedBy) game.end(endedBy);
    if (game.endedBy !== endedBy) throw new Error("The game did not end as stored.");
    return {};
  },
  rematch: (_before, { game, keepsSeats = false }) => ({ rematch: game, rematchKeepsSeats: keepsSeats }),
};

/**
 * The game after one more event; `before` is null for the first. An event of an unknown type only moves `seq` on.
 * Throws if the event cannot follow those before it, and the game must then be discarded.
 */
export function applyEvent(before: OnlineGame | null, event: GameEvent): OnlineGame {
  if (!before) return newLobby(event);
  const reduce = isLaterType(event.type) ? (reducers[event.type] as Reducer<GameEvent>) : undefined;
  const { seq, at } = event;
  // Several times faster than spreading, and a server does this for every move.
  return Object.assign({}, before, { seq, at, waitingSince: at }, reduce?.(before, event));
}

/** Whether this is a known type that may follow the first event. */
export function isLaterType(type: string): type is LaterType {
  return Object.hasOwn(reducers, type);
}

/** The game in play or, in the lobby, a new one that seats those who have joined so far. */
export function gameOf({ game, board, rules, members }: OnlineGame): Game {
  return game ?? new Game({ board, rules, players: members.map(({ picture, held, ...player }) => player) });
}

/** The seat to play, or null before the start and after the end. */
export function currentSeatIn({ game }: OnlineGame): number | null {
  return game?.currentPlayer?.seat ?? null;
}

function newLobby(event: GameEvent): OnlineGame {
  if (event.type !== "created") throw new Error("A game must begin with its creation.");
  refuseNewer("rules", event.rulesVersion, RULES_VERSION);
  const { seq, at, rules, commitment, earlierGames = [] } = event;
  const board = sharedBoard(event.board);
  return {
    seq,
    at,
    waitingSince: at,
    board,
    rules,
    commitment,
    members: [],
    isLocked: false,
    game: null,
    rematch: null,
    rematchKeepsSeats: false,
    earlierGames,
    stoodInFor: [],
  };
}

function startedGame({ game }: OnlineGame): Game {
  if (game) return game;
  throw new Error("The game has not started.");
}

const BUILT_IN_BOARDS = new Map(Object.values(boards).map((board) => [JSON.stringify(board), board]));

/** Games on a built-in board share one `Board`, and with it the engine's caches. */
function sharedBoard(data: BoardData): Board {
  return BUILT_IN_BOARDS.get(JSON.stringify(data)) ?? Board.from(data);
}
