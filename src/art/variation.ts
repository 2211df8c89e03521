import type { Jump } from "../engine/board/board-data.js";

export type Choices<Item> = readonly [Item, ...Item[]];

/** One for each choice, so that the choices are independent. These give the built-in boards a good mix. */
export const SALTS = { side: 0, skin: 165, pattern: 23, mood: 75, sway: 4, wood: 5 } as const;

/** The item at an index, going round the list as often as it takes. */
export function cycle<Item>(items: Choices<Item>, index: number): Item {
  return items[index % items.length] ?? items[0];
}

/** Picks by the jump's own squares alone, so that editing one jump leaves the others as they were. */
export function pick<Item>(items: Choices<Item>, { from, to }: Jump, salt: number): Item {
  const mixed = Math.imul(from * 7919 + to * 104_729 + salt, 0x9e3779b1);
  return cycle(items, Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16);
}
