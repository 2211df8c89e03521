/** How many dice are thrown, and how many sides each has. */
export interface DiceShape {
  readonly count: number;
  readonly sides: number;
}

/** "2d6" is two dice of six sides. */
export type DiceText = `${number}d${number}`;

/** Leading zeros are refused, so that the same dice are always written alike. */
export function isDiceText(value: unknown): value is DiceText {
  return typeof value === "string" && /^(0|[1-9]\d*)d(0|[1-9]\d*)$/.test(value);
}

export function diceShapeOf(text: DiceText): DiceShape {
  const [count, sides] = text.split("d");
  return Object.freeze({ count: Number(count), sides: Number(sides) });
}
