/** How many dice are thrown, and how many sides each has. */
export interface DiceShape {
  readonly count: number;
  readonly sides: number;
}

/** Reads "2d6". */
export function parseDice(text: string): DiceShape | undefined {
  const match = /^(\d+)d(\d+)$/.exec(text);
  return match ? Object.freeze({ count: Number(match[1]), sides: Number(match[2]) }) : undefined;
}
