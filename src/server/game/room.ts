import { createHmac } from "node:crypto";
import { Board } from "../../engine/board/board.js";
import type { BoardData } from "../../engine/board/board-data.js";
import { boards } from "../../engine/board/built-in.js";
import { refuseNewer } from "../../engine/common/version.js";
import type { Dice } from "../../engine/dice/dice.js";
import { type Proof, provableDiceBy } from "../../engine/record/proof.js";
import { RULES_VERSION } from "../../engine/record/record.js";
import type { Move } from "../../engine/turn/move.js";
import { PieceRules } from "../../engine/turn/piece-rules.js";
import { type Ruleset, rulesetOf } from "../../engine/turn/ruleset.js";
import { currentSeat } from "../../engine/turn/seats.js";
import { type GameSetup, type GameState, openingState, type Pending } from "../../engine/turn/state.js";
import { type Input, type Step, step } from "../../engine/turn/step.js";
import { pieceCatalogue, pieceKindNamed } from "../../engine/validation/kinds.js";
import type { GameEvent, Member } from "../../protocol/wire.js";
import type { Entry } from "../store/event-log.js";
import type { Position } from "../store/store.js";

export interface Seated extends Member {
  readonly tokenHash: string;
  readonly entropy: string;
}

/** A game that has started. */
export interface Progress {
  readonly table: GameSetup;
  readonly dice: Dice;
  state: GameState;
  readonly moves: Move[];
  /** What each roll that needed a choice first answered, by its number. */
  readonly choices: Map<number, { readonly seat: number; readonly pending: Pending }>;
}

const CHECKED_FIELDS = ["index", "seat", "total", "from", "to"] as const;

/** One game as its log leaves it. Nothing changes a room but `apply`, and that only with what is already durable. */
export class Room {
  readonly ruleset: Ruleset;
  readonly commitment: string;
  readonly hostHash: string;
  readonly #secret: string;
  /** Where each token first sat, for a join that is sent again. */
  readonly joins = new Map<string, { readonly seat: number; readonly id: number }>();
  players: readonly Seated[] = [];
  progress: Progress | null = null;
  isLocked = false;
  rematch: string | null = null;
  seq: number;
  lastEventAt: number;
  /** A roll and its choice are one wait, so that whoever stands in can finish what they began. */
  waitingSince: number;

  constructor({ event, hidden }: Entry) {
    if (event.type !== "created" || !hidden?.secret || !hidden.tokenHash)
      throw new Error("A log must begin with its creation.");
    refuseNewer("rules", event.rulesVersion, RULES_VERSION);
    this.ruleset = rulesetOf(sharedBoard(event.board), event.rules);
    this.commitment = event.commitment;
    this.hostHash = hidden.tokenHash;
    this.#secret = hidden.secret;
    this.seq = event.seq;
    this.lastEventAt = event.at;
    this.waitingSince = event.at;
  }

  /** The last event applied. The next one is stored only if the log still ends with it. */
  get last(): Position {
    return { seq: this.seq, at: this.lastEventAt };
  }

  /** Must not be sent anywhere until the game has ended. */
  get proof(): Proof {
    return { commitment: this.commitment, secret: this.#secret, entropy: this.players.map(({ entropy }) => entropy) };
  }

  /** The seat to play, or null before the start and after the end. */
  get current(): number | null {
    return this.progress && !this.progress.state.endedBy ? currentSeat(this.progress.state.seats) : null;
  }

  pieceNamed(name: string): PieceRules {
    return PieceRules.on(this.ruleset, pieceKindNamed(name, pieceCatalogue(undefined)));
  }

  /** The game as it would be if it started now. */
  opening(): Progress {
    const table = { ruleset: this.ruleset, pieces: this.players.map(({ piece }) => this.pieceNamed(piece)) };
    const { secret, entropy } = this.proof;
    return {
      table,
      dice: provableDiceBy(hmac, secret, entropy),
      state: openingState(table),
      moves: [],
      choices: new Map(),
    };
  }

  /** Throws if the event cannot follow those before it. The room must then be discarded. */
  apply({ event, hidden }: Entry): void {
    this.seq = event.seq;
    this.lastEventAt = event.at;
    if (event.type !== "choice") this.waitingSince = event.at;
    switch (event.type) {
      case "joined": {
        const { tokenHash, entropy } = hidden ?? {};
        if (this.progress || !tokenHash || entropy === undefined || event.player.id !== event.seq)
          throw new Error("The join is late or incomplete.");
        this.joins.set(tokenHash, { seat: this.players.length, id: event.player.id });
        this.players = [...this.players, { ...event.player, tokenHash, entropy }];
        break;
      }
      case "left":
        this.players = this.players.filter(({ id }) => id !== event.player);
        break;
      case "locked":
        this.isLocked = event.locked;
        break;
      case "started":
        if (this.progress) throw new Error("The game has started already.");
        this.progress = this.opening();
        break;
      case "bot":
        this.players = this.players.map((player, seat) =>
          seat === event.seat ? { ...player, bot: event.bot } : player,
        );
        break;
      case "rematch":
        this.rematch = event.game;
        break;
      default:
        if (!this.progress) throw new Error(`An event of type "${event.type}" cannot come before the start.`);
        advance(this.progress, event);
    }
  }
}

/** Plays a stored event again, and checks that it comes out as it was stored. */
function advance(progress: Progress, event: GameEvent): void {
  const play = (input: Input): Step => {
    const made = step(progress.table, progress.state, input);
    progress.state = made.state;
    return made;
  };
  if (event.type === "choice") {
    const { pending, rolls } = play({ type: "roll", dice: event.dice }).state;
    if (!pending || rolls !== event.roll) throw new Error("The roll needs no choice, or is out of order.");
    progress.choices.set(event.roll, { seat: event.seat, pending: { dice: event.dice, targets: event.targets } });
  } else if (event.type === "move") {
    const { dice, target, chosen } = event.move;
    const { move } = play(chosen ? { type: "choose", square: target } : { type: "roll", dice });
    if (!move || CHECKED_FIELDS.some((field) => move[field] !== event.move[field]))
      throw new Error("The move does not follow from those before it.");
    progress.moves.push(move);
  } else if (event.type === "finished") {
    if (event.endedBy !== "win" && !progress.state.endedBy) play({ type: "end", by: event.endedBy });
    if (progress.state.endedBy !== event.endedBy) throw new Error("The game did not end as stored.");
  } else throw new Error(`The type "${event.type}" is not known.`);
}

function hmac(key: Uint8Array, text: string): Uint8Array {
  return createHmac("sha256", key).update(text).digest();
}

const BUILT_IN = new Map(Object.values(boards).map((board) => [JSON.stringify(board), board]));

/** Games on a built-in board share it, and with it all that has been worked out about it. */
function sharedBoard(data: BoardData): Board {
  return BUILT_IN.get(JSON.stringify(data)) ?? Board.from(data);
}
