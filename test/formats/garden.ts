import { readBoard } from "snakes-and-ladders/formats";

/** The jumps that every spelling in these tests describes. */
export const JUMPS = "3>22 31>9 40>77 96>58";

/** A reading, cut down to what a table of spellings can state. */
export function gist(input: string | Uint8Array, size?: number) {
  const { board, warnings } = readBoard(input, { size });
  const jumps = [...board.jumps].sort((a, b) => a.from - b.from).map(({ from, to }) => `${from}>${to}`);
  return { size: board.size, jumps: jumps.join(" "), warnings: warnings.map(({ code }) => code).join(" ") };
}

type Write = (from: number, to: number, kind: string) => string;

export const snakes = (write: Write, gap = "\n") => [write(31, 9, "snake"), write(96, 58, "snake")].join(gap);
export const ladders = (write: Write, gap = "\n") => [write(3, 22, "ladder"), write(40, 77, "ladder")].join(gap);
export const all = (write: Write, gap = "\n") => ladders(write, gap) + gap + snakes(write, gap);
