// An online game is its events. The server and the page both fold them here, so they cannot come to disagree.

import { Board } from "../engine/board/board.js";
import { boards } from "../engine/board/built-in.js";
import { refuseNewer } from "../engine/common/version.js";
import type { BoardData } from "../engine/data/board-data.js";
import type { Rules } from "../engine/data/rules.js";
import { Game } from "../engine/game/game.js";
import { RULES_VERSION } from "../engine/record/versions.js";
import type { Move } from "../engine/turn/move.js";
import type { Keyboard } from "../questions/keyboard.js";
import type { Marking } from "../questions/marking.js";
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
  /** Six digits that lead to the lobby, if its host has asked for them. */
  readonly code: string | null;
  /** Null until the start. Each roll is played into this one object, so a screen can listen to it as to any game. */
  readonly game: Game | null;
  /** The questions that were dealt, by the number of their roll. Like `game`, this one object is added to. */
  readonly questions: Map<number, OnlineQuestion>;
  readonly keyboard: Keyboard | undefined;
  /** The id of the game that everyone goes on to. */
  readonly rematch: string | null;
  /** Whether the server made that game, with this one's host and seats. */
  readonly rematchKeepsSeats: boolean;
  readonly earlierGames: readonly string[];
  /** The seats whose last roll was made by someone else. */
  readonly stoodInFor: readonly number[];
}

export interface OnlineQuestion {
  readonly asked: EventOf<"question">;
  /** Absent until it is answered, and for good if a bot took the seat over first. */
  readonly answered?: EventOf<"answered">;
}

type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
type SeatsAction = EventOf<"question" | "answered">;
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
  code: (_before, { code }) => ({ code }),
  started(before) {
    const game = gameOf(before);
    game.start();
    return { game };
  },
  question(before, asked) {
    const game = startedGame(before);
    // Noted first, so that the game's listeners find it.
    before.questions.set(asked.roll, { asked });
    game.roll(asked.dice);
    if (!game.question || game.currentPlayer?.seat !== asked.seat) throw new Error("That seat has no question due.");
    return waitAfter(before, asked);
  },
  answered(before, answered) {
    const question = before.questions.get(answered.roll);
    if (!question || question.answered || !startedGame(before).question) throw new Error("No answer is due.");
    before.questions.set(answered.roll, { ...question, answered });
    return waitAfter(before, answered);
  },
  choice(before, { dice, right, seat }) {
    const game = startedGame(before);
    if (playUpToChoice(game, dice, right) || !game.pending || game.currentPlayer?.seat !== seat)
      throw new Error("That seat has no choice to make.");
    // A roll and its choice are one wait, so that whoever stands in can finish what they began.
    return { waitingSince: before.waitingSince };
  },
  move(before, { move, standIn = false }) {
    const game = startedGame(before);
    const played = move.chosen ? game.choose(move.target ?? 0) : playUpToChoice(game, move.dice, move.right);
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

/** The marking alone, without the rest of its event. */
export function markingIn({ right, answers, explanation }: EventOf<"answered">): Marking {
  return { right, answers, ...(explanation && { explanation }) };
}

function newLobby(event: GameEvent): OnlineGame {
  if (event.type !== "created") throw new Error("A game must begin with its creation.");
  refuseNewer("rules", event.rulesVersion, RULES_VERSION);
  const { seq, at, rules, commitment, keyboard, earlierGames = [] } = event;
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
    code: null,
    game: null,
    questions: new Map(),
    keyboard,
    rematch: null,
    rematchKeepsSeats: false,
    earlierGames,
    stoodInFor: [],
  };
}

/** Rolls, unless the roll's question has done so, and gives the answer if there is one. */
function playUpToChoice(game: Game, dice: readonly number[], right: boolean | undefined): Move | null {
  const move = game.question ? null : game.roll(dice);
  return right === undefined ? move : game.answer(right);
}

/** A player who rolls or answers has the whole wait afresh, to think. A stand-in may go straight on. */
function waitAfter({ waitingSince, stoodInFor }: OnlineGame, { seat, standIn }: SeatsAction): Partial<OnlineGame> {
  return standIn ? { waitingSince } : { stoodInFor: stoodInFor.filter((other) => other !== seat) };
}

function startedGame({ game }: OnlineGame): Game {
  if (game) return game;
  throw new Error("The game has not started.");
}

const BUILT_IN_BOARDS = new Map(Object.values(boards).map((board) => [JSON.stringify(board), board]));

/** Games on a built-in board share one `Board`, and with it the engine's caches. */
export function sharedBoard(data: BoardData): Board {
  return BUILT_IN_BOARDS.get(JSON.stringify(data)) ?? Board.from(data);
}
