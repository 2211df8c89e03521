// The pictures are fixed markup from src/art.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawPicture, type Expression, type Picture } from "../../art/index.js";
import type { SeatAppearance } from "../../board-view/appearances.js";

export interface Appearance extends SeatAppearance {
  /** Online, whether its player is not connected. */
  readonly isAway?: boolean;
  /** Online, whether it is played from this device. */
  readonly isYou?: boolean;
  /** Online, whether a bot plays it now. A seat can be handed to one during the game. */
  readonly isBot?: boolean;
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
