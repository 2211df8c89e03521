import type { JSX } from "preact";
import type { Player } from "../../engine/data/player.js";
import { formatChance } from "../lib/figures.js";
import { texts } from "../lib/texts.js";
import { type Appearance, Avatar } from "../ui/avatar.js";
import { Icon } from "../ui/icon.js";
import type { DisplayState } from "./playback/display-state.js";
import { leapingPieceOf } from "./seats.js";

export interface PlayerRowProps {
  readonly player: Player;
  readonly appearance: Appearance;
  readonly display: DisplayState;
  readonly isBot: boolean;
  /** Whether it stays in sight while the list scrolls. */
  readonly isPinned: boolean;
  readonly chance: number | undefined;
  readonly isEstimate: boolean;
}

/** Who a player is, and how they stand. */
export function PlayerRow(props: PlayerRowProps): JSX.Element {
  const words = texts.game;
  const { player, appearance, display, isBot, isPinned, chance, isEstimate } = props;
  const square = display.squares[player.seat] ?? 0;
  const place = display.ranking.indexOf(player.seat) + 1;
  const roles = [isBot ? ("bot" as const) : undefined, leapingPieceOf(player)].filter((role) => role !== undefined);
  return (
    <li
      class="player"
      data-away={appearance.isAway}
      data-you={appearance.isYou}
      data-pinned={isPinned}
      aria-current={display.seat === player.seat}
      style={{ "--seat": appearance.colour, "--chance": chance ?? 0 }}
    >
      <Avatar picture={appearance.picture} badge={appearance.badge} />
      <span class="identity">
        <bdi class="name">{player.name}</bdi>
        {appearance.isYou && <span class="role you">{words.roles.you}</span>}
        {roles.map((role) => (
          <span key={role} class="role" title={words.roles[role]}>
            <Icon name={role} />
            <span>{words.roles[role]}</span>
          </span>
        ))}
      </span>
      <span class="standing">
        <span class="visually-hidden">{words.where(square)}, </span>
        <span aria-hidden={place === 0}>{place > 0 ? words.place(place) : square || "–"}</span>
        {appearance.isAway && <span> {texts.online.away}</span>}
        {chance !== undefined && !appearance.isAway && (
          <span class="chance" title={words.chanceMeaning(isEstimate)}>
            {formatChance(chance, isEstimate)}
            <span class="visually-hidden"> {words.chanceMeaning(isEstimate)}</span>
          </span>
        )}
      </span>
    </li>
  );
}
