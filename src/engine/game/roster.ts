import type { Warning } from "../common/errors.js";
import type { Player, PlayerData } from "../data/player.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import type { PieceRules, Ruleset } from "../turn/ruleset.js";
import type { GameSetup } from "../turn/state.js";
import { pieceRulesOf } from "../validation/check-piece.js";
import { headStartOf, ownDataOf, playerWarnings, seatPlayer } from "../validation/check-players.js";
import { type KindsByName, pieceKindNamed } from "../validation/kinds.js";

/** Who plays on a ruleset. It seats each newcomer, and so builds up the setup that `step` reads. */
export class Roster<Data> implements GameSetup {
  readonly ruleset: Ruleset;
  readonly pieces: PieceRules[] = [];
  readonly headStarts: (number | undefined)[] = [];
  players: readonly Player<Data>[] = Object.freeze([]);
  readonly #pieceKinds: KindsByName<PieceKind>;
  /** The players as they were given, kept to warn of what was ignored. */
  readonly #newcomers: (string | PlayerData)[] = [];

  constructor(ruleset: Ruleset, pieceKinds: KindsByName<PieceKind>) {
    this.ruleset = ruleset;
    this.#pieceKinds = pieceKinds;
  }

  get warnings(): Warning[] {
    return playerWarnings(this.#newcomers, this.players);
  }

  add(newcomer: string | PlayerData<Data>): Player<Data> {
    const seated = seatPlayer(newcomer, this.players);
    const piece = pieceRulesOf(this.ruleset, pieceKindNamed(seated.piece, this.#pieceKinds));
    const startAt = headStartOf(newcomer, piece);
    const data = ownDataOf(newcomer) as Data | undefined;
    let player: Player<Data> = seated;
    if (startAt !== undefined) player = Object.freeze({ ...player, startAt });
    if (data !== undefined) player = Object.freeze({ ...player, data });
    this.pieces.push(piece);
    this.headStarts.push(startAt);
    this.players = Object.freeze([...this.players, player]);
    this.#newcomers.push(newcomer);
    return player;
  }
}
