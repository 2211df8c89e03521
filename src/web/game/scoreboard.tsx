import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import { texts } from "../../text/en/index.js";
import { useObservable } from "../lib/observable.js";
import { preferences } from "../lib/preferences.js";
import { useJobResult } from "../odds/run-job.js";
import { Face, type Look } from "../ui/art.js";
import type { Shown } from "./playback.js";

export interface ScoreboardProps {
  readonly game: Game;
  readonly looks: readonly Look[];
  readonly shown: Shown;
}

const FITS_WITHOUT_SCROLLING = 2;

/** Who is playing, where they stand, and their chances. Those wait for the move, so as not to give it away. */
export function Scoreboard({ game, looks, shown }: ScoreboardProps): JSX.Element {
  const wantsChances = useObservable(preferences).chances;
  const { value: live } = useJobResult("chances", wantsChances && !shown.isBusy ? shown.rests : undefined, () =>
    game.toRecord(),
  );
  const isEstimate = live?.method === "simulated";
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[shown.seat ?? 0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [shown.seat]);

  return (
    <ol
      ref={list}
      class="scoreboard"
      aria-label={texts.game.players}
      tabIndex={looks.length > FITS_WITHOUT_SCROLLING ? 0 : undefined}
    >
      {looks.map((look, seat) => {
        const square = shown.squares[seat] ?? 0;
        const place = shown.ranking.indexOf(seat) + 1;
        const chance = wantsChances && shown.ranking.length === 0 && looks.length > 1 ? live?.chances[seat] : undefined;
        return (
          <li
            key={seat}
            data-away={look.isAway}
            aria-current={shown.seat === seat}
            style={{ "--seat": look.colour, "--chance": chance ?? 0 }}
          >
            <Face picture={look.picture} badge={look.badge} />
            <bdi class="name">{game.players[seat]?.name}</bdi>
            <span class="standing">
              <span class="unseen">{texts.game.where(square)}, </span>
              <span aria-hidden={place === 0}>{place > 0 ? texts.game.place(place) : square || "–"}</span>
              {look.isAway && <span> {texts.online.away}</span>}
              {chance !== undefined && !look.isAway && (
                <span class="chance" title={texts.game.chanceMeaning(isEstimate)}>
                  {texts.game.chance(chance, isEstimate)}
                  <span class="unseen"> {texts.game.chanceMeaning(isEstimate)}</span>
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
