import type { Player } from "../../engine/data/player.js";
import type { Style } from "./style.js";

/** How a piece looks on the board. Its letter is unique, so it can be told apart without colour. */
export interface PlayerToken {
  readonly letter: string;
  readonly style: Style;
}

const BACKGROUNDS = [26, 127, 166, 30, 55, 94, 161, 238];
const SPARE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export function tokensFor(players: readonly Player[]): PlayerToken[] {
  const taken = new Set<string>();
  return players.map(({ name, seat }) => {
    const own = name.normalize("NFD").toUpperCase().match(/[A-Z]/g) ?? [];
    const letter = [...own, ...SPARE_LETTERS].find((candidate) => !taken.has(candidate)) ?? "?";
    taken.add(letter);
    return { letter, style: { colour: 231, background: BACKGROUNDS[seat % BACKGROUNDS.length] ?? 0, bold: true } };
  });
}
