// The paper die and spinner, in the page's words.

import { drawDicePage, drawSpinnerPage, MOST_DICE_ON_A_PAGE } from "../../../art/paper/dice.js";
import type { ThemeName } from "../../../art/themes.js";
import type { DiceShape } from "../../../engine/dice/shape.js";
import { texts } from "../../lib/texts.js";

export function dicePageOf({ count }: DiceShape, theme: ThemeName): string {
  const { title, make, repeat } = texts.paper.die;
  const instructions = count > MOST_DICE_ON_A_PAGE ? [make, repeat(count)] : [make];
  return drawDicePage(count, { theme, title: title(count), instructions });
}

export function spinnerPageOf({ count, sides }: DiceShape, theme: ThemeName): string {
  const { title, make, repeat } = texts.paper.spinner;
  return drawSpinnerPage(sides, { theme, title, instructions: count > 1 ? [make, repeat(count)] : [make] });
}
