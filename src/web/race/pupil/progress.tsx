import type { JSX } from "preact";
import { shownName } from "../../../protocol/race-names.js";
import type { RacePlayer } from "../../../protocol/race-wire.js";
import { texts } from "../../lib/texts.js";

export interface ProgressProps {
  readonly player: RacePlayer;
  /** Where the piece is shown, which lags behind the player's square. */
  readonly square: number;
  readonly size: number;
}

/** Where a pupil stands. It never says out of how many, so nobody is told that they are last. */
export function Progress({ player, square, size }: ProgressProps): JSX.Element {
  const words = texts.racePupil;
  return (
    <div class="race-progress" style={{ "--done": square / size }}>
      <bdi class="name">{shownName(player)}</bdi>
      {square > 0 && <strong>{words.standing(player.standing)}</strong>}
      <small>{square < size ? words.toGo(size - square) : words.finished}</small>
    </div>
  );
}
