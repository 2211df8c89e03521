// The pictures are fixed markup from src/art.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawPicture, type Expression, PICTURES, type Picture, pictureColour } from "../../art/index.js";

/** A seat's picture and colour. With more seats than pictures, a repeated picture gets a number as its badge. */
export interface Appearance {
  readonly picture: Picture;
  readonly colour: string;
  readonly badge: number | undefined;
  /** Online, whether its player is not connected. */
  readonly isAway?: boolean;
  /** Online, whether it is played from this device. */
  readonly isYou?: boolean;
  /** Online, whether a bot plays it now. A seat can be handed to one during the game. */
  readonly isBot?: boolean;
}

export function appearancesFor(seats: number, wanted: readonly string[]): Appearance[] {
  const unused = PICTURES.filter((picture) => !wanted.includes(picture));
  const pictures: Picture[] = [];
  return Array.from({ length: seats }, (_, seat) => {
    const picture =
      PICTURES.find((name) => name === wanted[seat]) ?? unused.shift() ?? PICTURES[seat % PICTURES.length] ?? "fox";
    const badge = pictures.includes(picture) ? seat + 1 : undefined;
    pictures.push(picture);
    return { picture, colour: pictureColour(picture), badge };
  });
}

export interface AvatarProps {
  readonly picture: Picture;
  readonly badge?: number | undefined;
  readonly expression?: Expression | undefined;
}

export function Avatar({ picture, badge, expression }: AvatarProps): JSX.Element {
  const markup = useMemo(() => ({ __html: drawPicture(picture, "colour", expression) }), [picture, expression]);
  return <span class="avatar" aria-hidden="true" data-badge={badge} dangerouslySetInnerHTML={markup} />;
}
