import type { JSX } from "preact";
import { type Appearance, Avatar } from "../ui/avatar.js";
import { type Count, squaresOf } from "./counter.js";

export interface TurnPicturesProps {
  readonly appearances: readonly Appearance[];
  readonly seat: number | null;
  readonly count: Count | null;
}

/**
 * Everyone's picture, with that of whoever is to play the largest. While a walk is counted, the others make way for
 * its numbers. It is above the board, where no hand hides it. A screen reader gets the same from the status line.
 */
export function TurnPictures({ appearances, seat, count }: TurnPicturesProps): JSX.Element {
  return (
    <div class="turn-pictures" aria-hidden="true">
      {appearances.map(({ picture, badge }, other) => (
        <span key={other} class="turn-picture" data-current={other === seat} hidden={count !== null && other !== seat}>
          <Avatar picture={picture} badge={badge} />
        </span>
      ))}
      {count &&
        squaresOf(count).map((square) => (
          <span key={`step ${square}`} class="counted-square" data-current={square === count.at}>
            {square <= count.at ? square : null}
          </span>
        ))}
    </div>
  );
}
