import "../styles/results.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { PICTURES, pictureColour } from "../../art/index.js";
import type { Game } from "../../engine/game/game.js";
import { describeResult } from "../../text/describe-game.js";
import { texts } from "../../text/en/index.js";
import { type Appearance, Avatar } from "../ui/avatar.js";
import { Crown } from "../ui/crown.js";
import { Button } from "../ui/fields.js";

export interface ResultsProps {
  readonly game: Game;
  readonly appearances: readonly Appearance[];
  readonly onRematch: (() => void) | undefined;
  readonly rematchLabel: string | undefined;
  readonly resultsFooter: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A longer list may scroll, and so must be focusable for keyboard users. */
const FITS_WITHOUT_SCROLLING = 2;
const CONFETTI_COUNT = 56;
/** Multiples of this scatter evenly without repeating, so no random numbers are needed. */
const GOLDEN_RATIO = 0.618034;

export function Results({
  game,
  appearances,
  onRematch,
  rematchLabel,
  resultsFooter,
  children,
}: ResultsProps): JSX.Element {
  const { winner, ranking, squares } = game;
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the focus. On the Rematch button, one Enter too many would start a new game.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const unplaced = squares.map((_, seat) => seat).filter((seat) => !ranking.includes(seat));
  const order = [...ranking, ...unplaced.sort((a, b) => (squares[b] ?? 0) - (squares[a] ?? 0))];
  const winnersAppearance = appearances[winner?.seat ?? -1];

  return (
    <div class="results">
      {winner && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI_COUNT }, (_, index) => (
            <i
              key={index}
              style={{
                "--x": (index * GOLDEN_RATIO) % 1,
                "--delay": (index * index * GOLDEN_RATIO) % 1,
                background: pictureColour(PICTURES[index % PICTURES.length] ?? "fox"),
              }}
            />
          ))}
        </div>
      )}
      <section class="card" aria-labelledby="results-heading">
        {winnersAppearance && (
          <div class="winner">
            <Crown />
            <Avatar picture={winnersAppearance.picture} badge={winnersAppearance.badge} />
          </div>
        )}
        <h2 id="results-heading" ref={heading} tabIndex={-1}>
          {describeResult(game)}
        </h2>
        {appearances.length > 1 && (
          <ol
            class="places"
            aria-label={texts.results.places}
            tabIndex={appearances.length > FITS_WITHOUT_SCROLLING ? 0 : undefined}
          >
            {order.map((seat, place) => (
              <li key={seat}>
                <Avatar picture={appearances[seat]?.picture ?? "fox"} badge={appearances[seat]?.badge} />
                <bdi class="name">{game.players[seat]?.name}</bdi>
                <span>
                  {place < ranking.length ? texts.game.place(place + 1) : texts.game.where(squares[seat] ?? 0)}
                </span>
              </li>
            ))}
          </ol>
        )}
        {resultsFooter}
        {onRematch && (
          <Button kind="primary" onClick={onRematch}>
            {rematchLabel ?? texts.results.rematch}
          </Button>
        )}
        <div class="button-row">{children}</div>
      </section>
    </div>
  );
}
