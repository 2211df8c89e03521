import type { JSX } from "preact";
import { shownName } from "../../../protocol/race-names.js";
import type { RacePlayer } from "../../../protocol/race-wire.js";
import { texts } from "../../lib/texts.js";
import { Avatar } from "../../ui/avatar.js";
import { Crown } from "../../ui/crown.js";
import { Icon } from "../../ui/icon.js";
import { useFitText } from "../../ui/use-fit-text.js";
import { pictureOf } from "../picture.js";

/** At the smallest, 40 wide letters fit on three lines. */
const NAME_SCALES = [1, 0.75, 0.62, 0.5];

export function Leaderboard({ leaders }: { leaders: readonly RacePlayer[] }): JSX.Element {
  return (
    <section class="leaderboard" aria-label={texts.projector.leaders}>
      <h2>{texts.projector.leaders}</h2>
      {leaders.length === 0 && <p>{texts.projector.noLeaders}</p>}
      <ol>
        {leaders.map((player) => (
          <Leader key={player.id} player={player} />
        ))}
      </ol>
    </section>
  );
}

function Leader({ player }: { player: RacePlayer }): JSX.Element {
  const { standing, place, square } = player;
  const name = shownName(player);
  const nameBox = useFitText<HTMLSpanElement>(name, NAME_SCALES);
  return (
    <li data-finished={place !== null}>
      <span class="leader-standing">{texts.game.place(standing)}</span>
      <Avatar picture={pictureOf(player)} />
      <span ref={nameBox} class="fitted">
        <bdi>{name}</bdi>
      </span>
      <span class="leader-square">
        <span class="visually-hidden">
          {place === null ? texts.projector.onSquare(square) : texts.projector.finished}
        </span>
        <span aria-hidden="true">{place === null ? square : place === 1 ? <Crown /> : <Icon name="tick" />}</span>
      </span>
    </li>
  );
}
