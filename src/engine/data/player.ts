/** Someone who wants to play. A bare string is a name. */
export interface PlayerData {
  readonly name: string;
  /** The name of a piece kind. The default is `pawn`. */
  readonly piece?: string | undefined;
  /** The embedding program's own id. It is stored and given back, and no two players may share one. */
  readonly id?: string | number | undefined;
  /** Tells a screen to play for this seat. The rules treat a bot like anyone else. */
  readonly bot?: boolean | undefined;
  /** A head start: the square on which this player begins. Nothing happens to them there. */
  readonly startAt?: number | undefined;
}

export interface Player extends PlayerData {
  readonly seat: number;
  readonly piece: string;
}
