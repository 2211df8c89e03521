import type { Board } from "../board/board.js";
import type { BoardData } from "../board/board-data.js";
import { boards } from "../board/built-in.js";
import type { Rules } from "../board/rules.js";
import { LaddersError, type Warning } from "../common/errors.js";
import { quote } from "../common/unchecked.js";
import { checkedDice, type Dice, type Faces, randomDice } from "../dice/dice.js";
import type { DiceShape } from "../dice/shape.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import type { Proof } from "../record/proof.js";
import { type GameRecord, makeRecord, parseRecord, recordWarnings } from "../record/record.js";
import type { Move } from "../turn/move.js";
import { PieceRules } from "../turn/piece-rules.js";
import { type Ruleset, rulesetOf } from "../turn/ruleset.js";
import { currentSeat } from "../turn/seats.js";
import {
  type EndedBy,
  type GameSetup,
  type GameState,
  openingState,
  type Pending,
  type Status,
} from "../turn/state.js";
import { refuseIfUntimely, type Step, step } from "../turn/step.js";
import { effectWarnings } from "../validation/effect-faults.js";
import { type Catalogue, type Kinds, pieceCatalogue, pieceKindNamed } from "../validation/kinds.js";
import { checkedOptions } from "../validation/options.js";
import { Emitter, type GameEvents, type Listener } from "./events.js";
import { History } from "./history.js";
import { type Player, type PlayerData, playerWarnings, refuseIfTooMany, seatPlayer } from "./player.js";
import { replay } from "./replay.js";
import { highestRest, type Strategy } from "./strategy.js";
import type { GameView } from "./view.js";

/** What a record does not hold, and so is supplied again on loading one. */
export interface LoadOptions extends Kinds {
  /** The default is `randomDice()`. */
  readonly dice?: Dice | undefined;
}

export interface GameOptions extends LoadOptions {
  /** The default is `boards.classic`. */
  readonly board?: BoardData | undefined;
  readonly players?: readonly (string | PlayerData)[] | undefined;
  /** These override the board's own rules, which override the defaults. */
  readonly rules?: Partial<Rules> | undefined;
}

const LOAD_OPTIONS = ["dice", "pieces", "effects"];
const GAME_OPTIONS = ["board", "players", "rules", ...LOAD_OPTIONS];

/** Lets the analysis see what the step function sees. It is no part of the public API. */
export let positionOf: (game: Game) => { readonly table: GameSetup; readonly state: GameState };

/**
 * A game to play. It holds no rule of its own: it throws the dice, hands them to the pure `step`,
 * keeps the results and tells its listeners. A call that is refused changes nothing.
 */
export class Game {
  readonly #table: { readonly ruleset: Ruleset; readonly pieces: PieceRules[] };
  readonly #pieceKinds: Catalogue<PieceKind>;
  readonly #dice: Dice;
  readonly #events = new Emitter();
  #players: readonly Player[] = Object.freeze([]);
  /** The players as they were given, with any fields that seating left out. */
  readonly #newcomers: (string | PlayerData)[] = [];
  #recordWarnings: readonly Warning[] = [];
  /** Null until the start. */
  #history: History | null = null;
  /** A loaded record's proof, and the one state that it speaks of. */
  #proven: { readonly proof: Proof; readonly state: GameState } | null = null;

  static {
    positionOf = (game) => {
      if (game instanceof Game) return { table: game.#table, state: game.#state() };
      throw new LaddersError("unreadable", `A Game is needed; found ${quote(game)}.`);
    };
  }

  constructor(options: GameOptions = {}) {
    const {
      board = boards.classic,
      players = [],
      rules,
      dice,
      pieces,
      effects,
    } = checkedOptions(options, GAME_OPTIONS);
    if (!Array.isArray(players)) throw new LaddersError("bad-player", '"players" is a list, such as ["Asha", "Ben"].');
    refuseIfTooMany(players.length);
    this.#table = { ruleset: rulesetOf(board, rules, effects), pieces: [] };
    this.#pieceKinds = pieceCatalogue(pieces);
    this.#dice = checkedDice(dice ?? randomDice());
    for (const player of players) this.addPlayer(player);
  }

  /** Replays a record, and returns the game where it stopped. */
  static fromRecord(input: unknown, options: LoadOptions = {}): Game {
    const record = parseRecord(input);
    const { board, rules, players, proof } = record;
    const game = new Game({ ...checkedOptions(options, LOAD_OPTIONS), board, rules, players });
    replay(game, record);
    game.#recordWarnings = recordWarnings(record);
    if (proof) game.#proven = { proof, state: game.#state() };
    return game;
  }

  get board(): Board {
    return this.#table.ruleset.board;
  }

  /** The rules in force, with every option spelled out. */
  get rules(): Rules {
    return this.#table.ruleset.rules;
  }

  /** How many dice a roll has, and how many sides each. */
  get diceShape(): DiceShape {
    return this.#table.ruleset.dice;
  }

  get players(): readonly Player[] {
    return this.#players;
  }

  /** What was let pass in the board, the effects' answers, the players and a loaded record, such as unknown fields. */
  get warnings(): Warning[] {
    const { ruleset } = this.#table;
    return [
      ...ruleset.board.warnings,
      ...effectWarnings(ruleset),
      ...playerWarnings(this.#newcomers),
      ...this.#recordWarnings,
    ];
  }

  get status(): Status {
    if (!this.#history) return "not-started";
    return this.#history.state.endedBy ? "finished" : "in-progress";
  }

  /** Where each seat's piece stands. */
  get squares(): number[] {
    return [...this.#state().squares];
  }

  /** Who is to play. Null before the start and after the end. */
  get currentPlayer(): Player | null {
    return this.status === "in-progress" ? this.#playerIn(currentSeat(this.#state().seats)) : null;
  }

  /** The roll that waits for `choose`, if there is one. */
  get pending(): Pending | null {
    return this.#state().pending;
  }

  /** The first to finish. With `playOn`, there is one before the game is over. */
  get winner(): Player | null {
    return this.#playerIn(this.#state().seats.ranking[0]);
  }

  /** The seats that have a place, best first. */
  get ranking(): number[] {
    return [...this.#state().seats.ranking];
  }

  get endedBy(): EndedBy | null {
    return this.#state().endedBy;
  }

  /** A new list of every completed roll. To follow a game, listen for `move` instead. */
  get moves(): Move[] {
    return this.#history?.moves ?? [];
  }

  get canUndo(): boolean {
    return this.#history?.canUndo ?? false;
  }

  get canRedo(): boolean {
    return this.#history?.canRedo ?? false;
  }

  /** Adds a listener, and returns the function that removes it. */
  on<Type extends keyof GameEvents>(type: Type, listener: Listener<Type>): () => void {
    return this.#events.on(type, listener);
  }

  addPlayer(newcomer: string | PlayerData): Player {
    if (this.#history) throw new LaddersError("already-started", "The game has started, so nobody more can join.");
    const player = seatPlayer(newcomer, this.#players);
    const kind = pieceKindNamed(player.piece, this.#pieceKinds);
    this.#table.pieces.push(PieceRules.on(this.#table.ruleset, kind));
    this.#players = Object.freeze([...this.#players, player]);
    this.#newcomers.push(newcomer);
    return player;
  }

  start(): void {
    if (this.#history) throw new LaddersError("already-started", "The game has already started.");
    if (this.#players.length === 0) throw new LaddersError("no-players", "Add a player before starting.");
    this.#history = new History(openingState(this.#table));
    this.#events.queue("start", this.#players);
    this.#events.deliver();
  }

  /** Rolls the game's dice, or plays the faces that real ones show. Returns null if a choice is now due. */
  roll(faces?: Faces): Move | null {
    const { state } = this.#started();
    // Asked before the dice are, so that a refused roll does not use them.
    refuseIfUntimely(state, "roll");
    const dice = faces === undefined ? this.#dice.roll(this.#table.ruleset.dice, state.rolls) : faces;
    return this.#commit(step(this.#table, state, { type: "roll", dice })).move;
  }

  /** Completes the pending roll by landing on one of its targets. */
  choose(square: number): Move {
    return this.#commit(step(this.#table, this.#started().state, { type: "choose", square })).move;
  }

  /** The move that `choose` would make, without making it. */
  preview(square: number): Move {
    return step(this.#table, this.#started().state, { type: "choose", square }).move;
  }

  /** Starts the game if need be, and plays every seat until it is over. Returns the winner. */
  playToEnd(strategy: Strategy = highestRest): Player | null {
    if (typeof strategy !== "function") throw new LaddersError("bad-choice", "A strategy is a function of the game.");
    if (!this.#history) this.start();
    while (this.status === "in-progress") {
      if (this.pending) this.choose(strategy(this));
      else this.roll();
    }
    return this.winner;
  }

  /** Stops the game early. Give `limit` where a limit of your own stops it, and not a person. */
  end(by: "host" | "limit" = "host"): void {
    this.#commit(step(this.#table, this.#started().state, { type: "end", by: by === "limit" ? by : "host" }));
  }

  /** Takes back the last roll, with its choice. Returns false if there is none. */
  undo(): boolean {
    return this.#travel("undo");
  }

  /** Plays again what `undo` took back. Returns false if there is nothing to redo. */
  redo(): boolean {
    return this.#travel("redo");
  }

  view(): GameView {
    const { status, pending, endedBy, ranking, moves } = this;
    const { squares } = this.#state();
    const players = this.#players.map((player) => ({ ...player, square: squares[player.seat] ?? 0 }));
    return { status, current: this.currentPlayer?.seat ?? null, pending, endedBy, ranking, players, moves };
  }

  toRecord(): GameRecord {
    const record = makeRecord(this.board.toJSON(), this.rules, this.view());
    return this.#proven?.state === this.#state() ? { ...record, proof: this.#proven.proof } : record;
  }

  #state(): GameState {
    return this.#history?.state ?? openingState(this.#table);
  }

  #started(): History {
    if (this.#history) return this.#history;
    throw new LaddersError("not-started", "The game has not started. Call start() first.");
  }

  #playerIn(seat: number | undefined): Player | null {
    return seat === undefined ? null : (this.#players[seat] ?? null);
  }

  #commit<Made extends Step>(made: Made): Made {
    const { state, move } = made;
    this.#started().add(made);
    if (move) this.#events.queue("move", move);
    if (state.pending) this.#events.queue("choice", state.pending);
    if (state.endedBy) {
      this.#events.queue("finish", Object.freeze({ endedBy: state.endedBy, ranking: Object.freeze(this.ranking) }));
    }
    this.#events.deliver();
    return made;
  }

  #travel(direction: "undo" | "redo"): boolean {
    const travelled = this.#history?.[direction]();
    if (!travelled) return false;
    this.#events.queue(direction, travelled.move);
    this.#events.deliver();
    return true;
  }
}
