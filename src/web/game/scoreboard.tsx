import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import { texts } from "../../text/en/index.js";
import { useObservable } from "../lib/observable.js";
import { preferences } from "../lib/preferences.js";
import { useJobResult } from "../odds/run-job.js";
import { type Appearance, Avatar } from "../ui/avatar.js";
import type { DisplayState } from "./playback.js";

export interface ScoreboardProps {
  readonly game: Game;
  readonly appearances: readonly Appearance[];
  readonly display: DisplayState;
}

const FITS_WITHOUT_SCROLLING = 2;

/** Each player's square and chance of winning. Chances update only after a move's animation, so as not to spoil it. */
export function Scoreboard({ game, appearances, display }: ScoreboardProps): JSX.Element {
  const wantsChances = useObservable(preferences).chances;
  const { value: live } = useJobResult("chances", wantsChances && !display.isBusy ? display.idleCount : undefined, () =>
    game.toRecord(),
  );
  const isEstimate = live?.method === "simulated";
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[display.seat ?? 0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [display.seat]);

  return (
    <ol
      ref={list}
      class="scoreboard"
      aria-label={texts.game.players}
      tabIndex={appearances.length > FITS_WITHOUT_SCROLLING ? 0 : undefined}
    >
      {appearances.map((appearance, seat) => {
        const square = display.squares[seat] ?? 0;
        const place = display.ranking.indexOf(seat) + 1;
        const chance =
          wantsChances && display.ranking.length === 0 && appearances.length > 1 ? live?.chances[seat] : undefined;
        return (
          <li
            key={seat}
            data-away={appearance.isAway}
            aria-current={display.seat === seat}
            style={{ "--seat": appearance.colour, "--chance": chance ?? 0 }}
          >
            <Avatar picture={appearance.picture} badge={appearance.badge} />
            <bdi class="name">{game.players[seat]?.name}</bdi>
            <span class="standing">
              <span class="visually-hidden">{texts.game.where(square)}, </span>
              <span aria-hidden={place === 0}>{place > 0 ? texts.game.place(place) : square || "–"}</span>
              {appearance.isAway && <span> {texts.online.away}</span>}
              {chance !== undefined && !appearance.isAway && (
                <span class="chance" title={texts.game.chanceMeaning(isEstimate)}>
                  {texts.game.chance(chance, isEstimate)}
                  <span class="visually-hidden"> {texts.game.chanceMeaning(isEstimate)}</span>
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
